import type { VNode } from 'preact';
import { finishOf, rank, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { recordingToResult } from '../../../contests/terms.ts';
import type { Recording } from '../../../engine/recording.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { fetched } from '../../widgets/fetched.ts';
import { useNotice } from '../../widgets/notice.tsx';
import type { App } from '../app.ts';
import type { Playing } from '../showing.ts';
import { contestRecord, diaryOf, playerOf, type Days } from './records.ts';
import { ResultActions, type ResultActionsProps } from './result-actions.tsx';
import { keepResult } from './results.ts';
import { rowsOf, type Scored } from './sharing.ts';
import { ScoreTable } from './table.tsx';
import { Tally } from './tally.tsx';
import { dayOf, inWords } from './today.ts';

interface ResultProps extends ResultActionsProps {
  /** For a daily game. */
  days: Days | undefined;
  par: number | undefined;
}

export async function resultDialog(app: App, playing: Playing): Promise<VNode> {
  const { store } = app;
  const { card, page, journal } = playing;
  const { contest } = journal.origin;
  await keepResult(store, playing);
  const record = contest ? (await contestRecord(store, card.id, contest)).value : undefined;
  const scored = (recording: Recording): Scored => ({
    recording,
    finish: finishOf(page.game, recording, 'Your friend'),
  });
  const formerPlayer = record?.handedOn[journal.id];
  const played = recordingToResult(journal.run);
  const own = scored(formerPlayer ? { ...played, name: formerPlayer } : (record?.own ?? played));
  const theirs = (record?.theirs ?? []).map(scored);
  return (
    <Result
      app={app}
      playing={playing}
      own={own}
      theirs={theirs.filter(({ finish }) => finish.identity !== own.finish.identity)}
      player={await playerOf(store)}
      formerPlayer={formerPlayer}
      isComputerShared={Object.keys(record?.handedOn ?? {}).length > 0}
      days={dayOf(contest) ? (await diaryOf(store, card.id)).value.days : undefined}
      par={page.loadPar && (await fetched('The result', page.loadPar(journal.run)))}
    />
  );
}

function Result({ days, par, ...props }: ResultProps): VNode {
  const { app, playing, own, theirs, formerPlayer } = props;
  const { page, journal } = playing;
  const { finish } = own;
  const { notice, attempt } = useNotice();
  const date = dayOf(journal.origin.contest);
  const watch = (recording: Recording): void =>
    attempt(() => app.navigation.watch(recording).then(app.closeDialog));
  const you = { ...own, finish: { ...finish, name: formerPlayer ?? 'You', identity: '' } };
  const title = date ? inWords(date, { weekday: 'long', day: 'numeric', month: 'long' }) : 'Result';
  return (
    <Dialog
      title={title}
      class="result"
      onClose={app.closeDialog}
      footer={<ResultActions {...props} />}
    >
      <p class="score">{finish.shown}</p>
      <p class="story" aria-hidden="true">
        {Array.from(rowsOf(finish.story).join(''), (square, index) => (
          <i key={index} data-square={square} />
        ))}
      </p>
      {par !== undefined && (
        <p>
          Par is <strong>{page.game.formatScore?.(par)}</strong>: what the best holds would have won
          with the same luck.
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
      {days && <Tally days={days} game={page.game} />}
      {notice}
    </Dialog>
  );
}
