import type { ComponentChildren, VNode } from 'preact';
import { addressOf, type Parameters } from '../address.ts';
import { goTo } from '../navigation.ts';

interface LinkProps {
  to: Parameters;
  class?: string;
  children: ComponentChildren;
}

/** A link within the page, which changes the address without loading the page again. */
export function Link({ to, ...rest }: LinkProps): VNode {
  const href = addressOf(to);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(href);
  };
  return <a href={href} onClick={follow} {...rest} />;
}
