import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Surface } from '../../../../framebuffer/surface.ts';
import { paintOver } from '../../../../framebuffer/true-colour.ts';
import { drawSquares } from '../../../../games/wheel/picture/board.ts';
import { COLOURS, NAVY } from '../../../../games/wheel/picture/colours.ts';
import { concealed } from '../../../../games/wheel/rules.ts';
import type { ImportedPuzzle } from '../../../../puzzles/import/report.ts';

interface PreviewProps {
  puzzles: readonly ImportedPuzzle[];
  leftOut: ReadonlySet<string>;
  hidden: boolean;
  onToggle: (text: string) => void;
}

const A_PAGE = 24;
const SIZE = { width: 216, height: 94 };

/** The puzzles on the game's own board, a page at a time. */
export function Preview({ puzzles, leftOut, hidden, onToggle }: PreviewProps): VNode {
  const [wanted, setFirst] = useState(0);
  const first = wanted < puzzles.length ? wanted : 0;
  const last = Math.min(first + A_PAGE, puzzles.length);
  return (
    <>
      <ul class="boards">
        {puzzles.slice(first, last).map((puzzle, index) => (
          <li key={puzzle.text}>
            <label>
              <input
                type="checkbox"
                aria-label={
                  hidden ? `Puzzle ${first + index + 1}` : `${puzzle.text} (${puzzle.category})`
                }
                checked={!leftOut.has(puzzle.text)}
                onChange={() => onToggle(puzzle.text)}
              />
              <Board puzzle={puzzle} hidden={hidden} />
            </label>
          </li>
        ))}
      </ul>
      {puzzles.length > A_PAGE && (
        <div class="row">
          <button disabled={first === 0} onClick={() => setFirst(first - A_PAGE)}>
            Earlier
          </button>
          <span>
            {first + 1}–{last} of {puzzles.length.toLocaleString('en-GB')}
          </span>
          <button disabled={last === puzzles.length} onClick={() => setFirst(last)}>
            Later
          </button>
        </div>
      )}
    </>
  );
}

function Board({
  puzzle: { squares, category },
  hidden,
}: {
  puzzle: ImportedPuzzle;
  hidden: boolean;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const surface = new Surface(SIZE, COLOURS.bytes);
    surface.clear(NAVY);
    drawSquares(
      surface,
      { x: 4, y: 4 },
      hidden ? concealed(squares ?? '') : (squares ?? ''),
      category ?? '',
    );
    const image = new ImageData(SIZE.width, SIZE.height);
    paintOver(new Int32Array(image.data.buffer), surface);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [squares, category, hidden]);
  return <canvas ref={canvas} {...SIZE} aria-hidden="true" />;
}
