import type { VNode } from 'preact';
import { Notice } from '../widgets/notice.tsx';
import { Bar } from './bar.tsx';
import type { Showing } from './showing.ts';
import { usePlayer, type Parts } from './use-player.ts';

/** What is in the box: a game, or a sentence that says why there is none. */
export function Contents(parts: Parts): VNode | null {
  const { showing, fault, displayFault } = parts.state;
  const sentence = fault.value ?? displayFault.value;
  if (sentence) return <p class="fault">{sentence}</p>;
  return showing.value ? <Game {...parts} showing={showing.value} /> : null;
}

function Game({ showing, ...parts }: Parts & { showing: Showing }): VNode {
  const { element, state } = parts;
  const root = usePlayer(parts, showing);
  const [note, caption] = [state.note.value, state.caption.value];
  return (
    <div class={state.hasSound.value === undefined ? 'game untouched' : 'game'}>
      <div class="layout">
        <div class="player" ref={root} />
        <div class="notes">
          {caption && <Notice words={caption} />}
          {note && <Notice {...note} onDismiss={() => state.notify(undefined)} />}
        </div>
      </div>
      <Bar element={element} state={state} showing={showing} />
    </div>
  );
}
