import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { daysOf, tallyOf } from '../features/results/daily-history.ts';
import type { Teaser } from '../games/wheel/daily.ts';
import { dateInWords, today } from '../session/calendar.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { App } from './app.ts';
import './daily-banner.css';
import { Link } from './link.tsx';
import { dailyProgress } from './progress.ts';

const GAME = 'wheel';

/** Today's puzzle. It shows at once, and its category and squares follow. */
export function DailyBanner({
  app,
  sessions,
}: {
  app: App;
  sessions: readonly SessionRow[];
}): VNode {
  const date = today();
  const [teaser, setTeaser] = useState<Teaser>();
  const [streak, setStreak] = useState(0);
  useEffect(() => {
    void daysOf(app.store, GAME).then((days) => setStreak(tallyOf(days, date).streak));
    import('../games/wheel/daily.ts').then(
      ({ teaserOn }) => setTeaser(teaserOn(date)),
      // Without it the banner is only plainer, and Play says why.
      () => undefined,
    );
  }, [date, sessions]);
  const words = dailyProgress(sessions, GAME);
  return (
    <section class="banner" aria-label="Today’s puzzle">
      <div>
        <small>Today’s puzzle · {dateInWords(date, { weekday: 'long' })}</small>
        <h2>{teaser?.heading ?? '\u00a0'}</h2>
        <p>
          {streak > 1 ? `A streak of ${streak} days` : 'The same spins for everyone'} ·{' '}
          <button
            class="link"
            onClick={() => app.use(({ openPastDays }) => openPastDays(app, GAME))}
          >
            Past days
          </button>
        </p>
      </div>
      <div class="squares" aria-hidden="true">
        {teaser?.words.map((word, index) => (
          <span key={index}>
            {Array.from(word, (shown, place) => (
              <i key={place}>{shown === '_' ? '' : shown}</i>
            ))}
          </span>
        ))}
      </div>
      <Link
        app={app}
        class="button primary"
        aria-label={`${words}: today’s puzzle`}
        to={{ game: GAME, daily: 'today' }}
      >
        {words}
      </Link>
    </section>
  );
}
