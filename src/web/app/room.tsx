import type { ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { fetched } from '../widgets/fetched.ts';
import type { App } from './app.ts';
import { Bar } from './bar.tsx';
import { goHome } from './home.ts';
import { NoteList } from './note-list.tsx';
import './room.css';
import type { Playing, Watching } from './showing.ts';
import { useInside } from './inside/use-inside.tsx';
import { usePlayer } from './use-player.ts';

type Transport = ComponentType<{ app: App; watching: Watching }>;

/** The screen, with the bar above it and the deck, or a recording's controls, below. */
export function Room({ app, showing }: { app: App; showing: Playing | Watching }): VNode {
  const { card, page } = showing;
  const watching = showing.kind === 'watching' ? showing : undefined;
  const subject = showing.kind === 'watching' ? showing.recording : showing.journal;
  const { options } = showing.kind === 'watching' ? showing.recording : showing.journal.run;
  const root = usePlayer(app, showing);
  const Transport = useTransport(app, !!watching);
  const inside = useInside(app, card);
  // Whatever button began this game or this recording, the player now wants its controls.
  useLayoutEffect(() => {
    app.paused.value = false;
  }, [subject]);
  useEffect(goHome, [subject, Transport]);
  return (
    <main class="room" data-game={card.id} data-kind={showing.kind}>
      <Bar app={app} showing={showing} />
      <NoteList app={app} />
      <div class="player" ref={root} />
      {watching && Transport && <Transport app={app} watching={watching} />}
      {inside}
      {page.Aside && !inside && (
        <div class="aside">
          <page.Aside options={options} />
        </div>
      )}
    </main>
  );
}

function useTransport(app: App, isWanted: boolean): Transport | undefined {
  const [module, setModule] = useState<{ Transport: Transport }>();
  useEffect(() => {
    if (isWanted)
      app.attempt(() =>
        fetched('The recording’s controls', import('./studio/transport.tsx')).then(setModule),
      );
  }, [isWanted]);
  return module?.Transport;
}
