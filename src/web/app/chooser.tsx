import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import logo from '../../../assets/page/logo.svg';
import { FIRST_DAY } from '../../engine/days.ts';
import type { Options } from '../../engine/options.ts';
import { hasInside } from '../features/inside/panel.tsx';
import type { Card } from '../games/card.ts';
import { CARDS } from '../games/cards.ts';
import { today } from '../session/calendar.ts';
import type { SessionRow } from '../store/session-rows.ts';
import { FileButton } from '../widgets/file-button.tsx';
import { stopSecondClick } from '../widgets/second-click.ts';
import { server } from '../widgets/server.ts';
import { SmallPrint } from '../widgets/small-print.tsx';
import type { App } from './app.ts';
import './chooser.css';
import { DailyBanner } from './daily-banner.tsx';
import { loadFeatures } from './features.ts';
import { goHome } from './focus-home.ts';
import { Link } from './link.tsx';
import { dailyProgress, sessionToContinue } from './progress.ts';
import { loadRooms } from './rooms.ts';

/** A newcomer's game of Wheel, for a link that is opened in another tab. */
const FIRST_WHEEL: Options = {
  rules: 'friendly',
  players: 'PLAYER',
  rivals: 'easy',
  file: 'GENERAL.PUZ',
};

export function Chooser({ app, sessions }: { app: App; sessions: readonly SessionRow[] }): VNode {
  useLayoutEffect(goHome, []);
  return (
    <main class="chooser" tabIndex={-1} data-home onClickCapture={stopSecondClick}>
      <h1>
        <img class="brand" src={logo} alt="Reels & Wheels" />
      </h1>
      {today() >= FIRST_DAY && <DailyBanner app={app} sessions={sessions} />}
      <ul class="cards">
        {CARDS.map((card) => (
          <GameCard key={card.id} app={app} card={card} sessions={sessions} />
        ))}
      </ul>
      <footer>
        <div class="links">
          <button class="link" onClick={() => app.use(({ openRecent }) => openRecent(app))}>
            Recent games
          </button>
          <button class="link" onClick={() => app.use(({ openResults }) => openResults(app))}>
            Results
          </button>
          <FileButton
            class="link"
            label="Open a recording"
            onFiles={(files) => app.use(({ openFiles }) => openFiles(app, files, 'recording'))}
          />
          <button class="link" onClick={() => app.use(({ saveEverything }) => saveEverything(app))}>
            Save everything
          </button>
          <FileButton
            class="link"
            label="Restore"
            accept=".json,.zip"
            onFiles={(files) => app.use(({ openFiles }) => openFiles(app, files, 'backup'))}
          />
        </div>
        <SmallPrint />
      </footer>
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
  const { id, title, origin, blurb, picture } = card;
  const isWheel = id === 'wheel';
  const words = session ? `Continue ${session.place ?? ''}`.trim() : 'Play';
  const go = async (): Promise<void> => {
    if (session) return app.resume(session);
    return isWheel ? (await loadFeatures()).playAsUsual(app) : app.play(id);
  };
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
          to={{ game: id, ...(isWheel && !session && FIRST_WHEEL) }}
          go={go}
        >
          {words}
        </Link>
        {(session ?? isWheel) && (
          <button
            aria-label={`New game: ${title}`}
            onClick={() => app.attempt(() => app.newGame(id))}
          >
            New game
          </button>
        )}
      </div>
      <div class="links">
        {isWheel && <WheelLinks app={app} />}
        {id === 'fruit' && <DailySpins app={app} sessions={sessions} />}
        {hasInside(id) && (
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

function WheelLinks({ app }: { app: App }): VNode {
  return (
    <>
      {server.value.rooms && (
        <button
          class="link"
          onClick={() => app.attempt(async () => (await loadRooms()).openRoom(app))}
        >
          Play together
        </button>
      )}
      <button class="link" onClick={() => app.use(({ openLists }) => openLists(app))}>
        Use my own words
      </button>
      <Link
        app={app}
        class="button link"
        to={{ game: 'wheel', start: 'desktop' }}
        go={() => app.use(({ openDesktop }) => openDesktop(app))}
      >
        ST desktop
      </Link>
    </>
  );
}

function DailySpins({ app, sessions }: Omit<CardProps, 'card'>): VNode {
  const progress = dailyProgress(sessions, 'fruit');
  return (
    <Link app={app} class="button link" to={{ game: 'fruit', daily: 'today' }}>
      Today’s 30 spins{progress !== 'Play' && `: ${progress.toLowerCase()}`}
    </Link>
  );
}
