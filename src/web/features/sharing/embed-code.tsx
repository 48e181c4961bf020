import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { isLocalOnly, pageUrl } from '../../widgets/server.ts';
import { Segments } from '../../widgets/segments.tsx';
import { embedLines } from './embed-lines.ts';
import './embed-code.css';

interface EmbeddingProps {
  /** The query or fragment that deals the game from its beginning. */
  game: string;
  /** The fragment of the game so far, once there has been a move. */
  recording: string | undefined;
  display: string;
}

// prettier-ignore
const KINDS = [[false, 'To play'], [true, 'To watch']] as const;

/** The part of Share that gives the lines to paste into a web page. */
export function Embedding(props: EmbeddingProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="embedding" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Put it on your page</summary>
      {isOpen && <Lines {...props} />}
    </details>
  );
}

function Lines({ game, recording, display }: EmbeddingProps): VNode {
  const [isWatched, setWatched] = useState(false);
  const lines = embedLines((isWatched && recording) || game, display, pageUrl());
  return (
    <div ref={bringIntoView}>
      {recording && (
        <Segments label="Game" choices={KINDS} value={isWatched} onChoose={setWatched} />
      )}
      <CopyBox label="Lines to paste into your page’s HTML" text={lines} />
      <p class="small-print">
        Paste these lines into your page’s HTML.
        {isLocalOnly() &&
          ' They will work only on this computer, until the games are on a web site.'}
      </p>
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
}
