import type { VNode } from 'preact';
import { finishOf } from '../../../contests/finish.ts';
import { rank, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { recordingToResult } from '../../../contests/terms.ts';
import type { Recording } from '../../../engine/recording.ts';
import { dateInWords, dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { rowsOf, type Scored } from '../../session/result-message.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { daysOf, type Days } from './daily-history.ts';
import { ResultActions, type ResultActionsProps } from './result-actions.tsx';
import { ScoreTable } from './score-table.tsx';
import { Tally } from './tally.tsx';

interface ResultProps extends ResultActionsProps {
  /** For a daily game. */
  days: Days | undefined;
  par: number | undefined;
}

export async function openResult(host: Host, playing: PlayController): Promise<void> {
  const { store } = host;
  const { card, module, run, journal, contestId } = playing;
  await playing.keepResult();
  const results = await playing.contest?.results();
  const scored = (recording: Recording): Scored => ({
    recording,
    finish: finishOf(module.game, recording, 'Your friend'),
  });
  const formerPlayer = journal && results?.formerPlayers[journal.id];
  const played = recordingToResult(run);
  const own = scored(formerPlayer ? { ...played, name: formerPlayer } : (results?.own ?? played));
  const theirs = (results?.others ?? []).map(scored);
  const dialog = (
    <Result
      host={host}
      playing={playing}
      own={own}
      theirs={theirs.filter(({ finish }) => finish.identity !== own.finish.identity)}
      player={await playerOf(store).load()}
      formerPlayer={formerPlayer}
      isComputerShared={Object.keys(results?.formerPlayers ?? {}).length > 0}
      days={dayOf(contestId) ? await daysOf(store, card.id) : undefined}
      par={module.par?.(run)}
    />
  );
  if (host.controller.peek() === playing) host.openDialog(dialog);
}

function Result({ days, par, ...props }: ResultProps): VNode {
  const { host, playing, own, theirs, formerPlayer } = props;
  const { game } = playing.module;
  const { finish } = own;
  const date = dayOf(playing.contestId);
  const watch = (recording: Recording): void => host.attempt(() => host.watch(recording));
  const you = { ...own, finish: { ...finish, name: formerPlayer ?? 'You', identity: '' } };
  const title = date
    ? dateInWords(date, { weekday: 'long', day: 'numeric', month: 'long' })
    : 'Result';
  return (
    <Dialog title={title} class="result" footer={<ResultActions {...props} />}>
      <p class="score">{finish.shown}</p>
      <p class="story" aria-hidden="true">
        {Array.from(rowsOf(finish.story).join(''), (square, index) => (
          <i key={index} data-square={square} />
        ))}
      </p>
      {par !== undefined && (
        <p>
          Par is <strong>{game.formatScore?.(par)}</strong>: what the best holds would have won with
          the same luck.
        </p>
      )}
      {theirs.length > 0 && (
        <>
          <ScoreTable
            rows={rank([you, ...theirs].map((each) => ({ ...each, file: '' }))).rows}
            onWatch={watch}
          />
          <p class="small-print">{WHAT_IT_PROVES}</p>
        </>
      )}
      {days && <Tally days={days} game={game} />}
    </Dialog>
  );
}
