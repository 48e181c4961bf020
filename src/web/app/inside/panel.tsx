import type { ComponentType, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { InsideProps } from '../../games/card.ts';
import type { App } from '../app.ts';
import './panel.css';

interface PanelProps {
  app: App;
  Inside: ComponentType<InsideProps>;
  onClose: () => void;
}

/** Stands beside the screen, or under it, while the game goes on. */
export function Panel({ app, Inside, onClose }: PanelProps): VNode {
  const heading = useId();
  const player = app.player.value;
  useLayoutEffect(() => () => void (app.leastPause.value = 0), []);
  const closeAtEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onClose();
  };
  return (
    <section class="inside" aria-labelledby={heading} onKeyDown={closeAtEscape}>
      <header>
        <h2 id={heading}>Inside the program</h2>
        <button class="quiet" aria-label="Close Inside" onClick={onClose}>
          ×
        </button>
      </header>
      {player && (
        <Inside
          run={player.source.value.run}
          tick={player.shownTick.value}
          host={app}
          leastPause={app.leastPause}
          endPause={() => player.endPause()}
        />
      )}
    </section>
  );
}
