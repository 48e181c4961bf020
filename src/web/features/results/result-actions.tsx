/** The foot of the result's dialog: the player's name, and what can be done under it. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_NAME, nameFrom } from '../../../contests/finish.ts';
import { dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import type { PlayController } from '../../session/play-controller.ts';
import type { Scored } from '../../session/result-message.ts';
import { localResults, renamed } from '../../store/contests.ts';
import type { Host } from '../host.ts';
import { openPastDays } from './past-days.tsx';
import { openTable } from './results-dialog.tsx';
import { SendButtons } from './send-buttons.tsx';
import { tableAt } from './tables.ts';
import { handOver } from './who-plays.tsx';

export interface ResultActionsProps {
  host: Host;
  playing: PlayController;
  own: Scored;
}

export function ResultActions({ host, playing, own }: ResultActionsProps): VNode {
  const { card, contest, contestId, journal } = playing;
  const date = dayOf(contestId);
  const player = playerOf(host.store);
  // This browser's name is its owner's, and a teacher's link may be anybody's.
  const isOwner = playing.playerName === undefined && !contest?.row.list;
  const known = own.finish.isNamed && contest ? own.finish.name : isOwner ? player.value.name : '';
  const [typed, setTyped] = useState(known);
  const [isNaming, setNaming] = useState(typed === '');
  const nameBox = useRef<HTMLInputElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  /** What Enter does in the name's box: whatever last asked for a name. */
  const wanted = useRef<Element | null>(null);

  const keepName = (): string => {
    const name = nameFrom(typed);
    if (name === '') return name;
    if (isOwner) player.change({ name });
    void contest?.update((row) => renamed(row, own.finish.identity, name));
    return name;
  };
  const needName = (): string | undefined => {
    const name = keepName();
    setNaming(name === '');
    wanted.current = name === '' ? document.activeElement : null;
    if (name !== '') return name;
    host.notes.add({ words: 'Type a name first, so that others know whose score it is.' });
    nameBox.current?.focus();
    return undefined;
  };
  const goOn = (): void => {
    const all = [...(buttons.current?.querySelectorAll('button') ?? [])];
    (all.find((button) => button === wanted.current) ?? all[0])?.click();
  };
  const named = (): Scored[] | undefined => {
    const name = needName();
    return name ? [{ ...own, finish: { ...own.finish, name } }] : undefined;
  };
  const giveTurn = async (): Promise<void> => {
    const name = needName();
    if (!name || !journal) return;
    await contest?.namePlayer(journal.id, name);
    await handOver(host, playing);
  };
  return (
    <>
      {isNaming && (
        <label class="setting">
          <span>Name</span>
          <input
            ref={nameBox}
            value={typed}
            maxLength={LONGEST_NAME}
            placeholder="For others to see"
            autocomplete="nickname"
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={keepName}
            onKeyDown={({ key }) => key === 'Enter' && goOn()}
          />
        </label>
      )}
      <div class="actions" ref={buttons}>
        <SendButtons
          host={host}
          label="Share result"
          isPrimary
          played={() => playing}
          results={named}
        />
        {contest && !date && (
          <button onClick={() => host.attempt(giveTurn)}>Someone else’s turn</button>
        )}
        {contest && !date && localResults(contest.row).length > 1 && (
          <button onClick={() => host.attempt(() => openTable(host, tableAt(contest.key)))}>
            All from this computer
          </button>
        )}
        {date && (
          <button onClick={() => host.attempt(() => openPastDays(host, card.id))}>Past days</button>
        )}
        {contest && date && contest.row.results.length > 1 && (
          <button
            onClick={() =>
              host.attempt(() => openTable(host, { ...tableAt(contest.key), isLeague: true }))
            }
          >
            The week
          </button>
        )}
      </div>
      {!isNaming && (
        <button class="link small-print" onClick={() => setNaming(true)}>
          Shared as {nameFrom(typed)}: change
        </button>
      )}
    </>
  );
}
