/** The foot of the result's dialog: the player's name, and what can be done under it. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../contests/finish.ts';
import { dayOf } from '../../session/calendar.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { messageOf, send, type Scored } from '../../session/result-message.ts';
import type { Setting } from '../../store/setting.ts';
import { pageUrl } from '../../widgets/server.ts';
import type { Host } from '../host.ts';
import { saveRecording } from '../sharing/recording-file.ts';
import { openPastDays } from './past-days.tsx';

export interface ResultActionsProps {
  host: Host;
  playing: PlayController;
  own: Scored;
  /** The others who have played this contest here, or sent their results. */
  theirs: readonly Scored[];
  player: Setting<{ name: string }>;
  /** Whose game it was, if they have since handed the computer on. */
  formerPlayer: string | undefined;
  isComputerShared: boolean;
}

type Work = (name: string) => Promise<void>;

export function ResultActions(props: ResultActionsProps): VNode {
  const { host, playing, own, theirs, player, formerPlayer, isComputerShared } = props;
  const { card, contestId } = playing;
  const date = dayOf(contestId);
  const [typed, setTyped] = useState(formerPlayer ?? player.value.name);
  const [isNaming, setNaming] = useState(typed === '');
  const [uncopied, setUncopied] = useState<string>();
  const nameBox = useRef<HTMLInputElement>(null);

  const share = async (name: string, others: readonly Scored[] = []): Promise<void> => {
    const named = { recording: { ...own.recording, name }, finish: { ...own.finish, name } };
    const results = [named, ...others];
    const messages = results.map((each) => messageOf(playing, each, pageUrl()));
    if (messages.includes(undefined)) {
      for (const { recording } of results) await saveRecording(recording);
      host.notes.add({
        words: 'This game is too long for a link, so it is saved as a file to send.',
      });
      return;
    }
    const text = messages.join('\n\n');
    const outcome = await send(text);
    if (outcome === 'copied') host.notes.add({ words: 'Copied. Paste it into a chat.' });
    if (outcome === 'failed') setUncopied(text);
  };
  const giveTurn: Work = async (name) => {
    await playing.handOn(name);
    host.notes.add({ words: `${name}’s ${own.finish.shown} is kept. Next player!` });
  };

  /** What Enter does in the name's box: whatever last asked for a name. */
  const wanted = useRef<Work>(share);
  const withName = (work: Work): void => {
    const name = typed.trim();
    wanted.current = name === '' ? work : share;
    setNaming(name === '');
    if (name !== '') {
      host.attempt(() => work(name));
      return;
    }
    host.notes.add({ words: 'Type a name first, so that others know whose score it is.' });
    nameBox.current?.focus();
  };
  const rename = (name: string): void => {
    setTyped(name);
    player.change({ name: name.trim() });
  };
  return (
    <>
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
        {contestId && !date && !formerPlayer && (
          <button onClick={() => withName(giveTurn)}>Someone else’s turn</button>
        )}
        {date && (
          <button onClick={() => host.attempt(() => openPastDays(host, card.id))}>Past days</button>
        )}
      </div>
      {!isNaming && !formerPlayer && (
        <button class="link small-print" onClick={() => setNaming(true)}>
          Shared as {typed.trim()}: change
        </button>
      )}
    </>
  );
}
