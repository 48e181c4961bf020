import type { VNode } from 'preact';
import type { ListPuzzle } from '../../../puzzles/list.ts';
import { Board } from './board.tsx';
import { usePages } from './pages.tsx';

interface PreviewProps {
  puzzles: readonly ListPuzzle[];
  isLeftOut: (index: number) => boolean;
  /** The categories and clues too, since a misread list may have its answers there. */
  hidden: boolean;
  onToggle: (index: number) => void;
}

export function Preview({ puzzles, isLeftOut, hidden, onToggle }: PreviewProps): VNode {
  const { first, end, turner } = usePages(puzzles.length);
  return (
    <>
      <ul class="boards">
        {puzzles.slice(first, end).map(({ text, category, clue }, index) => (
          <li key={first + index}>
            <label>
              <Board text={text} hidden={hidden} />
              <input
                type="checkbox"
                checked={!isLeftOut(first + index)}
                onChange={() => onToggle(first + index)}
              />
              <span>
                <span class="unseen">{hidden ? `Puzzle ${first + index + 1}` : text}</span>{' '}
                {category && <b>{hidden ? 'Category' : category}</b>}{' '}
                {clue && (hidden ? 'With a clue' : clue)}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {turner}
    </>
  );
}
