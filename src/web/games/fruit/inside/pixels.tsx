import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../../../framebuffer/surface.ts';
import { paintOver } from '../../../../framebuffer/true-colour.ts';

/** A frame on a canvas. Whatever holds it says what it shows. */
export function Pixels({ frame }: { frame: Frame }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(frame.width, frame.height);
    paintOver(new Int32Array(image.data.buffer), frame);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [frame]);
  return <canvas ref={canvas} width={frame.width} height={frame.height} aria-hidden="true" />;
}
