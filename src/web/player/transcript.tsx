import type { ReadonlySignal } from '@preact/signals';
import { Fragment, type VNode } from 'preact';
import { transcriptOf, type Transcribe } from './narration.ts';
import type { Source } from './pacer.ts';

interface TranscriptProps {
  source: ReadonlySignal<Source>;
  transcribe: Transcribe;
}

/** The screen in words, which only a screen reader meets. */
export function Transcript({ source, transcribe }: TranscriptProps): VNode {
  return (
    <section class="unseen" aria-label="The screen in words">
      {transcriptOf(source.value.run, transcribe).map(([heading, lines]) => (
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
