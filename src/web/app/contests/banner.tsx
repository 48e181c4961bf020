import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { today } from '../../games/calendar.ts';
import type { Card, Teaser } from '../../games/card.ts';
import type { SessionRow } from '../../store/session-rows.ts';
import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';
import { dailyProgress } from '../continuing.ts';
import { Link } from '../link.tsx';
import './banner.css';
import { inWords } from './today.ts';

interface BannerProps {
  app: App;
  card: Card;
  sessions: readonly SessionRow[];
}

/** Today's puzzle. It shows at once, and its category and squares follow. */
export function Banner({ app, card, sessions }: BannerProps): VNode {
  const date = today();
  const [teaser, setTeaser] = useState<Teaser>();
  const [streak, setStreak] = useState(0);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const [daily, { diaryOf, tallyOf }] = await Promise.all([
        card.loadDaily?.(),
        import('./records.ts'),
      ]);
      setTeaser(daily?.teaserOn?.(date));
      setStreak(tallyOf((await diaryOf(app.store, card.id)).value.days, date).streak);
    };
    // Without them the banner is only plainer, and Play says why.
    load().catch(() => undefined);
  }, [date, sessions]);
  const words = dailyProgress(sessions, card.id);
  const openPastDays = async (): Promise<void> => {
    const { pastDaysDialog } = await fetched('Past days', import('./past-days.tsx'));
    app.openDialog(await pastDaysDialog(app, card.id));
  };
  return (
    <section class="banner" aria-label="Today’s puzzle">
      <div>
        <small>Today’s puzzle · {inWords(date, { weekday: 'long' })}</small>
        <h2>{teaser?.heading ?? '\u00a0'}</h2>
        <p>
          {streak > 1 ? `A streak of ${streak} days` : 'The same spins for everyone'} ·{' '}
          <button class="link" onClick={() => app.attempt(openPastDays)}>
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
        to={{ game: card.id, daily: 'today' }}
      >
        {words}
      </Link>
    </section>
  );
}
