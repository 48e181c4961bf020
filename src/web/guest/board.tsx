import type { VNode } from 'preact';
import { ASKED, HIDDEN } from '../../games/wheel/rules.ts';
import { boardInWords } from '../../games/wheel/words.ts';
import type { Show } from '../../rooms/protocol.ts';

const KINDS: Partial<Record<string, string>> = { ' ': 'unused', [ASKED]: 'asked' };

/** Under the television's own picture, the squares are left to screen readers. */
export function Board({ show, isUnseen }: { show: Show; isUnseen: boolean }): VNode {
  const { board, heading, category, clue } = show;
  const squares = board?.join('') ?? '';
  return (
    <>
      {board && (
        <div
          class={isUnseen ? 'unseen' : 'board'}
          role="img"
          aria-label={boardInWords(squares).join(' ')}
        >
          {Array.from(squares, (shown, square) => (
            <span key={square} class={KINDS[shown]}>
              {shown === HIDDEN ? '' : shown.replace(ASKED, '?')}
            </span>
          ))}
        </div>
      )}
      <p class="heading">
        <span>{heading}</span> <strong>{category}</strong>
      </p>
      {clue && (
        <p class="clue" dir="auto">
          {clue}
        </p>
      )}
    </>
  );
}
