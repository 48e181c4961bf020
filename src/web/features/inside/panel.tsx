import type { Signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useState } from 'preact/hooks';
import { errorMessageOf } from '../../../engine/errors.ts';
import type { InsideProps } from '../../games/inside.ts';
import type { Controller } from '../../session/controller.ts';
import { lazy } from '../../widgets/lazy.ts';
import './panel.css';

interface InsideView {
  Inside: ComponentType<InsideProps>;
}

const VIEWS: Partial<Record<string, () => Promise<InsideView>>> = {
  fruit: () => import('../../games/fruit/inside/inside.tsx'),
  slot: () => import('./programs.ts').then(({ SlotInside }) => ({ Inside: SlotInside })),
  basic: () => import('./programs.ts').then(({ BasicInside }) => ({ Inside: BasicInside })),
};

export function hasInside(game: string): boolean {
  return game in VIEWS;
}

interface PanelProps {
  controller: Controller;
  leastPause: Signal<number>;
  onClose: () => void;
}

/** Stands beside the screen, or under it, while the game goes on. */
export function InsidePanel({ controller, leastPause, onClose }: PanelProps): VNode {
  const heading = useId();
  const [view, setView] = useState<InsideView>();
  const player = controller.player.value;
  useLayoutEffect(() => () => void (leastPause.value = 0), []);
  useEffect(() => {
    const load = async (): Promise<void> =>
      setView(await lazy('Inside', Promise.resolve(VIEWS[controller.card.id]?.())));
    void errorMessageOf(load).then((words) => {
      if (words === undefined) return;
      controller.notify({ words });
      onClose();
    });
  }, []);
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
      {player && view && (
        <view.Inside
          run={player.source.value.run}
          source={player.source.value}
          tick={player.shownTick.value}
          host={controller}
          leastPause={leastPause}
          player={player}
        />
      )}
    </section>
  );
}
