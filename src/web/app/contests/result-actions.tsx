/** The foot of the result's dialog: the player's name, and what can be done under it. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../contests/ranking.ts';
import { today } from '../../games/calendar.ts';
import type { Kept } from '../../store/kept.ts';
import { useNotice } from '../../widgets/notice.tsx';
import type { App } from '../app.ts';
import { saveRecording } from '../files.ts';
import type { Playing } from '../showing.ts';
import { handOn } from './entering.ts';
import { pastDaysDialog } from './past-days.tsx';
import { messageOf, send, type Scored } from './sharing.ts';
import { dayOf } from './today.ts';

export interface ResultActionsProps {
  app: App;
  playing: Playing;
  own: Scored;
  /** The others who have played this contest here, or sent their results. */
  theirs: readonly Scored[];
  player: Kept<{ name: string }>;
  /** Whose game it was, if they have since handed the computer on. */
  formerPlayer: string | undefined;
  isComputerShared: boolean;
}

type Work = (name: string) => Promise<void>;

export function ResultActions(props: ResultActionsProps): VNode {
  const { app, playing, own, theirs, player, formerPlayer, isComputerShared } = props;
  const { card, journal } = playing;
  const date = dayOf(journal.origin.contest);
  const { notice, show, attempt } = useNotice();
  const [typed, setTyped] = useState(formerPlayer ?? player.value.name);
  const [isNaming, setNaming] = useState(typed === '');
  const [uncopied, setUncopied] = useState<string>();
  const nameBox = useRef<HTMLInputElement>(null);

  const share = async (name: string, others: readonly Scored[] = []): Promise<void> => {
    const named = { recording: { ...own.recording, name }, finish: { ...own.finish, name } };
    const heading = `${(date && card.dailyTitle) ?? card.title}, ${date ?? today()}`;
    const results = [named, ...others];
    const messages = results.map((each) => messageOf(journal.run.game, heading, each));
    if (messages.includes(undefined)) {
      for (const { recording } of results) await saveRecording(recording);
      show({ words: 'This game is too long for a link, so it is saved as a file to send.' });
      return;
    }
    const text = messages.join('\n\n');
    const outcome = await send(text);
    if (outcome === 'copied') show({ words: 'Copied. Paste it into a chat.' });
    if (outcome === 'failed') setUncopied(text);
  };
  const giveTurn: Work = async (name) => {
    await app.newGame(card.id, await handOn(app.store, playing, name));
    app.closeDialog();
    app.notify({ words: `${name}’s ${own.finish.shown} is kept. Next player!` });
  };

  /** What Enter does in the name's box: whatever last asked for a name. */
  const wanted = useRef<Work>(share);
  const withName = (work: Work): void => {
    const name = typed.trim();
    wanted.current = name === '' ? work : share;
    setNaming(name === '');
    if (name !== '') {
      attempt(() => work(name));
      return;
    }
    show({ words: 'Type a name first, so that others know whose score it is.' });
    nameBox.current?.focus();
  };
  const rename = (name: string): void => {
    setTyped(name);
    player.change({ name: name.trim() });
  };
  const openPastDays = async (): Promise<void> =>
    app.openDialog(await pastDaysDialog(app, card.id));
  return (
    <>
      {notice}
      {uncopied && (
        <textarea readOnly rows={4} aria-label="Your result, to copy" value={uncopied} />
      )}
      {isNaming && (
        <label class="setting">
          <span>Name</span>
          <input
            ref={nameBox}
            value={typed}
            maxLength={LONGEST_NAME}
            placeholder="For others to see"
            autocomplete="nickname"
            onInput={(event) => rename(event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && withName(wanted.current)}
          />
        </label>
      )}
      <div class="actions">
        <button class="primary" autofocus onClick={() => withName(share)}>
          Share result
        </button>
        {isComputerShared && theirs.length > 0 && (
          <button onClick={() => withName((name) => share(name, theirs))}>Share them all</button>
        )}
        {journal.origin.contest && !date && !formerPlayer && (
          <button onClick={() => withName(giveTurn)}>Someone else’s turn</button>
        )}
        {date && <button onClick={() => attempt(openPastDays)}>Past days</button>}
      </div>
      {!isNaming && !formerPlayer && (
        <button class="link small-print" onClick={() => setNaming(true)}>
          Shared as {typed.trim()}: change
        </button>
      )}
    </>
  );
}
