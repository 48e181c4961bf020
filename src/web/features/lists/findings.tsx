import type { VNode } from 'preact';
import { counted } from '../../../engine/words.ts';
import { placeOf, type Report } from '../../../puzzles/import/report.ts';
import { download } from '../../widgets/download.ts';

const MOST_SHOWN = 100;
const KEPT = ' The row is kept, to mend in the editor.';

export function summaryOf({ skipped, unused, changed, passedOver }: Report): string {
  const faulty = skipped.filter(({ puzzle }) => puzzle).length;
  const parts = [
    faulty > 0 && `${counted(faulty, 'row')} to mend`,
    skipped.length > faulty && `${counted(skipped.length - faulty, 'row')} skipped`,
    unused.length > 0 && `${counted(unused.length, 'column')} not used`,
    changed.length > 0 && counted(changed.length, 'change'),
    passedOver.length > 0 && counted(passedOver.length, 'heading'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** All that did not come through as it was written, and why. */
export function Findings({ report, hidden }: { report: Report; hidden: boolean }): VNode {
  const { skipped, passedOver, unused, changed, notes, taken } = report;
  const quoted = (text: string): string => (hidden ? '…' : `“${text.slice(0, 120)}”`);
  const placed = (line: number, words: string): string => `${placeOf(taken.form, line)}: ${words}`;
  const lines = [
    ...unused.map(
      ({ column, cells, example }) =>
        `column ${column}: ${counted(cells, 'cell')} not used, such as ${quoted(example)}`,
    ),
    ...skipped.map(({ line, text, reason, puzzle }) =>
      placed(line, `${hidden ? '' : `${quoted(text)} – `}${reason}${puzzle ? KEPT : ''}`),
    ),
    ...passedOver.map(({ line, text, kind }) => placed(line, `${quoted(text)} is the ${kind}`)),
    ...changed.map(({ line, from, to }) =>
      placed(line, `${from ? quoted(from) : 'a blank'} became ${quoted(to)}`),
    ),
  ];
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="small-print">
          {note}
        </p>
      ))}
      {lines.length > 0 && (
        <details open={skipped.length + unused.length > 0}>
          <summary>{summaryOf(report)}</summary>
          <ul class="findings" tabIndex={0}>
            {lines.slice(0, MOST_SHOWN).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          {lines.length > MOST_SHOWN && (
            <button onClick={() => download('findings.txt', [lines.join('\n')], 'text/plain')}>
              Save all {lines.length} as text
            </button>
          )}
        </details>
      )}
    </>
  );
}
