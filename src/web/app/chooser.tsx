import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import logo from '../../../assets/page/logo.svg';
import { FIRST_DAY } from '../../engine/days.ts';
import { today } from '../games/calendar.ts';
import type { Card } from '../games/card.ts';
import { CARDS } from '../games/list.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { App } from './app.ts';
import { loadGame } from './catalogue.ts';
import './chooser.css';
import { Banner } from './contests/banner.tsx';
import { openComparison } from './contests/open-comparison.ts';
import { dailyProgress, sessionToContinue } from './continuing.ts';
import { openRecent } from './dialogs.tsx';
import { goHome } from './home.ts';
import { Link } from './link.tsx';
import { NoteList } from './note-list.tsx';
import { OpenRecording } from './open-recording.tsx';
import { SmallPrint } from './small-print.tsx';

export function Chooser({ app, sessions }: { app: App; sessions: readonly SessionRow[] }): VNode {
  useLayoutEffect(goHome, []);
  return (
    <main class="chooser" tabIndex={-1} data-home>
      <h1>
        <img class="brand" src={logo} alt="Reels & Wheels" />
      </h1>
      {today() >= FIRST_DAY &&
        CARDS.map(
          (card) =>
            card.hasBanner && <Banner key={card.id} app={app} card={card} sessions={sessions} />,
        )}
      <ul class="cards">
        {CARDS.map((card) => (
          <GameCard key={card.id} app={app} card={card} sessions={sessions} />
        ))}
      </ul>
      <footer>
        <div class="links">
          <button class="link" onClick={() => app.attempt(() => openRecent(app))}>
            Recent games
          </button>
          <button class="link" onClick={() => app.attempt(() => openComparison(app))}>
            Compare scores
          </button>
          <OpenRecording app={app} class="link" label="Open a recording" />
        </div>
        <SmallPrint />
      </footer>
      <NoteList app={app} />
    </main>
  );
}

interface CardProps {
  app: App;
  card: Card;
  sessions: readonly SessionRow[];
}

function GameCard({ app, card, sessions }: CardProps): VNode {
  const session = sessionToContinue(sessions, card.id);
  const daily = dailyProgress(sessions, card.id);
  const { id, title, origin, blurb, picture, firstOptions, entrances = {} } = card;
  const words = session ? `Continue ${session.place ?? ''}`.trim() : 'Play';
  const go = (): Promise<void> =>
    session ? app.navigation.continue(session) : app.navigation.play(id);
  const choose = async (item: string): Promise<void> =>
    (await loadGame(id)).page.menu?.[item]?.(app);
  return (
    <li class="card">
      <img src={picture} alt="" />
      <div class="about">
        <small>{origin}</small>
        <h2>{title}</h2>
        <p>{blurb}</p>
      </div>
      <div class="actions">
        <Link
          app={app}
          class="button primary"
          aria-label={`${words}: ${title}`}
          to={{ game: id, ...(!session && firstOptions) }}
          go={go}
        >
          {words}
        </Link>
        {(session ?? firstOptions) && (
          <button
            aria-label={`New game: ${title}`}
            onClick={() => app.attempt(() => app.openNewGame(id))}
          >
            New game
          </button>
        )}
      </div>
      <div class="links">
        {Object.entries(entrances).map(([label, way]) =>
          typeof way === 'string' ? (
            <button key={label} class="link" onClick={() => app.attempt(() => choose(way))}>
              {label}
            </button>
          ) : (
            <Link key={label} app={app} class="button link" to={{ game: id, ...way }}>
              {label}
              {way.daily && daily !== 'Play' && `: ${daily.toLowerCase()}`}
            </Link>
          ),
        )}
        {card.loadInside && (
          <button
            class="link"
            aria-label={`Look inside: ${title}`}
            onClick={() => app.attempt(() => go().then(() => (app.isInsideOpen.value = true)))}
          >
            Look inside
          </button>
        )}
      </div>
    </li>
  );
}
