import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { finishOf, LONGEST_NAME, rank, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { recordingToResult } from '../../../contests/terms.ts';
import type { Recording } from '../../../engine/recording.ts';
import { CONTEST_FRAGMENT } from '../../../formats/link-text.ts';
import { linkTo, LONGEST_LINK } from '../../../formats/link.ts';
import { today } from '../../games/calendar.ts';
import type { Kept } from '../../store/kept.ts';
import { pageUrl } from '../../widgets/copy-box.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { fetched } from '../../widgets/fetched.ts';
import { useNotice } from '../../widgets/notice.tsx';
import type { App } from '../app.ts';
import { saveRecording } from '../files.ts';
import type { Playing } from '../showing.ts';
import { handOn, keepResult } from './entering.ts';
import { pastDaysDialog } from './past-days.tsx';
import { contestRecord, diaryOf, playerOf, type Days } from './records.ts';
import { messageOf, rowsOf, send } from './sharing.ts';
import { ScoreTable, type Handed } from './table.tsx';
import { Tally } from './tally.tsx';
import { dayOf, inWords } from './today.ts';

interface ResultProps {
  app: App;
  playing: Playing;
  own: Recording;
  theirs: readonly Handed[];
  player: Kept<{ name: string }>;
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
  const theirs = (record?.theirs ?? []).map((recording) => ({
    file: '',
    recording,
    finish: finishOf(page.game, recording, 'Your friend'),
  }));
  return (
    <Result
      app={app}
      playing={playing}
      own={
        (!record?.handedOn.includes(journal.id) && record?.own) || recordingToResult(journal.run)
      }
      theirs={theirs}
      player={await playerOf(store)}
      days={dayOf(contest) ? (await diaryOf(store, card.id)).value.days : undefined}
      par={page.loadPar && (await fetched('The result', page.loadPar(journal.run)))}
    />
  );
}

function Result({ app, playing, own, theirs, player, days, par }: ResultProps): VNode {
  const { card, page, journal } = playing;
  const { notice, show, attempt } = useNotice();
  const [name, setName] = useState(player.value.name);
  const [isNaming, setNaming] = useState(name === '');
  const [uncopied, setUncopied] = useState<string>();
  const finish = useMemo(() => finishOf(page.game, own, 'Someone'), [own]);
  const date = dayOf(journal.origin.contest);
  const called = name.trim();
  const named = { ...own, name: called };

  const nameBox = useRef<HTMLInputElement>(null);
  const withName = (work: () => Promise<void>): void => {
    setNaming(called === '');
    if (called !== '') return attempt(work);
    show({ words: 'Type a name first, so that others know whose score it is.' });
    nameBox.current?.focus();
  };
  const share = async (): Promise<void> => {
    const link = linkTo(named, pageUrl(), CONTEST_FRAGMENT);
    if (link.length > LONGEST_LINK) {
      saveRecording(named);
      show({ words: 'This game is too long for a link, so it is saved as a file to send.' });
      return;
    }
    const heading = `${(date && card.dailyTitle) ?? card.title}, ${date ?? today()}`;
    const text = messageOf(heading, { ...finish, name: called }, link);
    const outcome = await send(text);
    if (outcome === 'copied') show({ words: 'Copied. Paste it into a chat.' });
    if (outcome === 'failed') setUncopied(text);
  };
  const giveTurn = async (): Promise<void> => {
    await app.newGame(card.id, await handOn(app.store, playing, named));
    app.closeDialog();
  };
  const rename = (typed: string): void => {
    setName(typed);
    player.change({ name: typed.trim() });
  };
  const watch = (recording: Recording): void =>
    attempt(() => app.navigation.watch(recording).then(app.closeDialog));
  const you = { file: '', recording: own, finish: { ...finish, name: 'You', identity: '' } };

  const footer = (
    <>
      {notice}
      {isNaming && (
        <label class="setting">
          <span>Name</span>
          <input
            ref={nameBox}
            value={name}
            maxLength={LONGEST_NAME}
            placeholder="For your friends to see"
            autocomplete="nickname"
            onInput={(event) => rename(event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && withName(share)}
          />
        </label>
      )}
      <div class="actions">
        <button class="primary" autofocus onClick={() => withName(share)}>
          Share result
        </button>
        {journal.origin.contest && !date && (
          <button onClick={() => withName(giveTurn)}>Someone else’s turn</button>
        )}
        {days && (
          <button
            onClick={() => attempt(async () => app.openDialog(await pastDaysDialog(app, card.id)))}
          >
            Past days
          </button>
        )}
      </div>
      {!isNaming && (
        <button class="link small-print" onClick={() => setNaming(true)}>
          Shared as {called}: change
        </button>
      )}
    </>
  );
  const title = date ? inWords(date, { weekday: 'long', day: 'numeric', month: 'long' }) : 'Result';
  return (
    <Dialog title={title} class="result" onClose={app.closeDialog} footer={footer}>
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
          <ScoreTable rows={rank([you, ...theirs]).rows} onWatch={watch} />
          <p class="small-print">{WHAT_IT_PROVES}</p>
        </>
      )}
      {days && <Tally days={days} game={page.game} />}
      {uncopied && (
        <textarea readOnly rows={4} aria-label="Your result, to copy" value={uncopied} />
      )}
    </Dialog>
  );
}
