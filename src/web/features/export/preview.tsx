import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../../framebuffer/surface.ts';
import type { Look } from '../../display/modes.ts';
import { Screen } from '../../display/screen.ts';

interface PreviewProps {
  frame: Frame;
  look: Look;
  onNoWebGl: () => void;
}

export function Preview({ frame, look, onNoWebGl }: PreviewProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const screen = useRef<Screen | undefined>(undefined);
  useLayoutEffect(() => {
    if (element.current)
      screen.current = new Screen(element.current, (trouble) => {
        if (trouble === 'no WebGL') onNoWebGl();
      });
    return () => screen.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    screen.current?.setLook(look);
    screen.current?.show(frame, { ms: 0, steady: true });
  }, [frame, look]);
  return <div class="screen preview" ref={element} />;
}
