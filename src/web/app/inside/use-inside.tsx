import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../games/card.ts';
import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';

/** The panel of a game's workings, while it is open. It is fetched then, and closes with the room. */
export function useInside(app: App, { loadInside }: Card): VNode | undefined {
  const [panel, setPanel] = useState<VNode>();
  const isOpen = app.isInsideOpen.value;
  const close = (): void => void (app.isInsideOpen.value = false);
  useLayoutEffect(() => close, []);
  useEffect(() => {
    if (!isOpen || !loadInside) return;
    const parts = Promise.all([import('./panel.tsx'), loadInside()]);
    parts.catch(close);
    app.attempt(async () => {
      const [{ Panel }, { Inside }] = await fetched('Inside', parts);
      setPanel(<Panel app={app} Inside={Inside} onClose={close} />);
    });
  }, [isOpen]);
  return isOpen ? panel : undefined;
}
