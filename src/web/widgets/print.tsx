import { render, type VNode } from 'preact';
import './print.css';

/** Prints one thing: a style sheet for print hides the rest of the page. */
export function printOnly(content: VNode): void {
  document.querySelector('.printout')?.remove();
  const sheet = Object.assign(document.createElement('div'), { className: 'printout' });
  render(content, sheet);
  document.body.append(sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}
