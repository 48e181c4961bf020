import type { VNode } from 'preact';
import { counted } from '../../../../engine/words.ts';
import { placeOf, type Report } from '../../../../puzzles/import/report.ts';
import { download } from '../../../widgets/download.ts';

const MOST_SHOWN = 100;

/** Every row that did not become a puzzle, and why. */
export function Unused({ report, hidden }: { report: Report; hidden: boolean }): VNode {
  const { skipped, passedOver, notes, taken } = report;
  const rows = [
    ...passedOver.map((row) => ({ ...row, reason: `It is taken as a ${row.kind}.` })),
    ...skipped,
  ];
  const describe = ({ line, text, reason }: (typeof rows)[number]): string =>
    `${placeOf(taken.form, line)}: ${hidden ? '' : `“${text.slice(0, 80)}” – `}${reason}`;
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="small-print">
          {note}
        </p>
      ))}
      {rows.length > 0 && (
        <details open={skipped.length > 0}>
          <summary>
            {counted(skipped.length, 'row')} skipped
            {passedOver.length > 0 && `, and ${counted(passedOver.length, 'heading')}`}
          </summary>
          <ul class="unused" tabIndex={0}>
            {rows.slice(0, MOST_SHOWN).map((row, index) => (
              <li key={index}>{describe(row)}</li>
            ))}
          </ul>
          {rows.length > MOST_SHOWN && (
            <button
              onClick={() => download('skipped.txt', [rows.map(describe).join('\n')], 'text/plain')}
            >
              Save all {rows.length} as text
            </button>
          )}
        </details>
      )}
    </>
  );
}
