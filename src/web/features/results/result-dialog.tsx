import type { VNode } from 'preact';
import { finishOf } from '../../../contests/finish.ts';
import { latestGameOf } from '../../../contests/latest-game.ts';
import { rowsOf as ranked, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { dealOf, recordingToResult } from '../../../contests/terms.ts';
import { parOf } from '../../../games/wheel/par.ts';
import { dateInWords, dayOf } from '../../session/calendar.ts';
import { isHomework, playerOf } from '../../session/contest.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { rowsOf, wordsSolved } from '../../session/result-message.ts';
import { mayShowAnswers, ownResult, storedResultOf } from '../../store/contests.ts';
import type { StoredResult } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { openClassTable } from './class-table.tsx';
import { daysOf, type Days } from './daily-history.ts';
import { MissedWords } from './missed-words.tsx';
import { ResultActions, type ResultActionsProps } from './result-actions.tsx';
import { ScoreTable } from './score-table.tsx';
import { Tally } from './tally.tsx';

interface ResultProps extends ResultActionsProps {
  own: StoredResult;
  /** For a daily game. */
  days: Days | undefined;
}

export async function openResult(host: Host, playing: PlayController): Promise<void> {
  const { store } = host;
  const { card, contestId } = playing;
  if (card.id === 'toss-up') {
    openClassTable(host, playing.run);
    return;
  }
  await Promise.all([playing.keepResult(), playerOf(store).load()]);
  const days = dayOf(contestId) ? await daysOf(store, card.id) : undefined;
  const own = resultOf(playing);
  // Its last answer must not stay on the board for the next pupil to find.
  if (isHomework(playing.run)) playing.session.press('continue');
  if (host.controller.peek() === playing)
    host.openDialog(<Result host={host} playing={playing} own={own} days={days} />);
}

/** In a contest it is the one that is kept, under the name that it has there. */
function resultOf({ module, run, contest, playerName }: PlayController): StoredResult {
  const recording = recordingToResult(contest ? run : latestGameOf(run));
  const finish = finishOf(module.game, recording, '');
  const kept =
    contest?.row.results.find((each) => each.finish.identity === finish.identity) ??
    (contest && playerName === undefined ? ownResult(contest.row) : undefined);
  return (
    kept ??
    storedResultOf({ ...finish, name: playerName ?? 'You', isNamed: !!playerName }, recording)
  );
}

function Result(props: ResultProps): VNode {
  const { host, playing, own } = props;
  const { contest, contestId, run } = playing;
  const date = dayOf(contestId);
  const title = date
    ? dateInWords(date, { weekday: 'long', day: 'numeric', month: 'long' })
    : playing.title || 'Result';
  const isOpen = !contest || mayShowAnswers(contest.row);
  return (
    <Dialog
      title={title}
      class="result"
      footer={<ResultActions host={host} playing={playing} own={own} />}
    >
      {isHomework(run) ? (
        <>
          <p class="score">{wordsSolved(own.finish)}</p>
          {isOpen ? (
            <MissedWords host={host} playing={playing} finish={own.finish} />
          ) : (
            <p>The answers stay hidden until whoever is playing here has finished.</p>
          )}
        </>
      ) : (
        <Score {...props} isOpen={isOpen} />
      )}
    </Dialog>
  );
}

function Score({ host, playing, own, days, isOpen }: ResultProps & { isOpen: boolean }): VNode {
  const { game } = playing.module;
  const { finish } = own;
  const results = playing.contest?.row.results ?? [];
  const you = { ...own, finish: { ...finish, name: playing.playerName ?? 'You' } };
  const others = results.filter((each) => each.finish.identity !== finish.identity);
  const watch = ({ recording, finish: { name, isNamed } }: StoredResult): void =>
    host.attempt(() => host.watch(isNamed && name !== 'You' ? { ...recording, name } : recording));
  return (
    <>
      <p class="score">{finish.shown}</p>
      <p class="story" aria-hidden="true">
        {Array.from(rowsOf(finish.story).join(''), (square, index) => (
          <i key={index} data-square={square} />
        ))}
      </p>
      <Par playing={playing} own={own} />
      {others.length > 0 && (
        <>
          <ScoreTable
            rows={ranked([you, ...others], 'score')}
            onWatch={isOpen ? watch : undefined}
          />
          <p class="small-print">{WHAT_IT_PROVES}</p>
        </>
      )}
      {days && <Tally days={days} game={game} />}
    </>
  );
}

function Par({
  playing: { module, run, contestId },
  own,
}: Omit<ResultActionsProps, 'host'>): VNode | null {
  const [word] = own.finish.words;
  const isPuzzle = word && dayOf(contestId);
  const par = isPuzzle ? parOf(dealOf(run), word.text) : module.par?.(run);
  if (par === undefined) return null;
  return (
    <p>
      Par is <strong>{module.game.formatScore?.(par)}</strong>: what{' '}
      {isPuzzle ? 'a fair player, who calls the commonest letters,' : 'the best holds'} would have
      won with the same luck.
    </p>
  );
}
