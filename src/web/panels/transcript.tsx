import { Fragment, type VNode } from 'preact';
import { transcriptOf } from '../narration.ts';
import { followScript, type Table } from '../state.ts';

/** The screen in words, which only a screen reader meets. */
export function Transcript({ table }: { table: Table }): VNode {
  followScript();
  return (
    <section class="unseen" aria-label="The screen in words">
      {transcriptOf(table).map(([heading, lines]) => (
        <Fragment key={heading}>
          <h2>{heading}</h2>
          <ul aria-label={heading}>
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Fragment>
      ))}
    </section>
  );
}
