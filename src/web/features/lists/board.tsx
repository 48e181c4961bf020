import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Surface } from '../../../framebuffer/surface.ts';
import { paintOver } from '../../../framebuffer/true-colour.ts';
import { drawFramed } from '../../../games/wheel/picture/board.ts';
import { COLOURS } from '../../../games/wheel/picture/colours.ts';
import { concealed } from '../../../games/wheel/rules.ts';
import { laidOut } from '../../../games/wheel/show/pack.ts';

const SIZE = { width: 208, height: 73 };

/** A list's puzzle on the game's own board. */
export function Board({ text, hidden }: { text: string; hidden: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { squares, runOn } = laidOut({ text });
    const surface = new Surface(SIZE, COLOURS.bytes);
    drawFramed(surface, { x: 0, y: 0 }, hidden ? concealed(squares) : squares, runOn);
    const image = new ImageData(SIZE.width, SIZE.height);
    paintOver(new Int32Array(image.data.buffer), surface);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [text, hidden]);
  return <canvas ref={canvas} class="board" {...SIZE} aria-hidden="true" />;
}
