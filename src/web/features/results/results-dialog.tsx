/** Results: every table that this browser keeps, and the way in for more. */
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { mondayOf } from '../../../contests/league.ts';
import { counted } from '../../../engine/words.ts';
import { linksIn } from '../../../formats/link-text.ts';
import { dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import { withResults } from '../../store/contests.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { FileButton } from '../../widgets/file-button.tsx';
import { useStore } from '../../widgets/use-store.ts';
import type { Host } from '../host.ts';
import { StorageAdvice } from '../storage-advice.tsx';
import { collect, type Arrival, type Collected, type Source } from './collect.ts';
import { ContestTable } from './contest-table.tsx';
import { League } from './league.tsx';
import './results.css';
import { listed, tableAt, type TableId } from './tables.ts';

interface State {
  /** With none, the list of them all. */
  table?: TableId;
  progress?: string;
  refused?: Collected['refused'];
}

/** Passing from a table to one of its games, and back. */
const WATCHING = 'watching a result';

/** Of the sources that were refused for one reason. */
const MOST_NAMED = 5;

export async function openResults(host: Host, source?: Source): Promise<void> {
  const state = await show(host, {});
  if (source) await add(host, state, source);
}

export async function openTable(host: Host, table: TableId): Promise<void> {
  await show(host, { table });
}

export function isShowingResults(host: Host): boolean {
  return host.dialog.peek()?.type === Results;
}

async function show(host: Host, first: State): Promise<Signal<State>> {
  await Promise.all([host.store.results.load(), playerOf(host.store).load()]);
  const state = signal(first);
  host.notes.withdraw(WATCHING);
  host.openDialog(<Results host={host} state={state} />);
  return state;
}

async function add(host: Host, state: Signal<State>, source: Source): Promise<void> {
  const { contests, refused } = await collect(host.store, source, (done, all) => {
    state.value = { ...state.peek(), progress: `Verifying ${done} of ${all}…` };
  });
  state.value = { table: contests.length > 0 ? tableOf(contests) : state.peek().table, refused };
  const added = contests.flatMap((each) => each.added).length;
  const removed = contests.flatMap((each) => each.removed).length;
  const tables = contests.filter((each) => each.added.length > 0).length;
  const where = tables > 1 ? ` to ${tables} contests` : '';
  if (contests.length > 0)
    host.notes.add({
      words:
        added > 0
          ? `Added ${counted(added, 'result')}${where}.`
          : 'There is no new result in that.',
    });
  if (removed === 0) return;
  const run = (): Promise<unknown> =>
    Promise.all(
      contests.map((each) => each.contest.update((row) => withResults(row, each.removed))),
    );
  host.notes.add({
    words: `Left out: ${counted(removed, 'result')} that you had removed.`,
    action: { label: 'Put back', run },
  });
}

/** The one table that has them all, if there is one. */
function tableOf(arrivals: readonly Arrival[]): TableId | undefined {
  const ids = arrivals.map(({ contest }) => tableAt(contest.key));
  const weeks = ids.map(({ game, contest }) => {
    const date = dayOf(contest);
    return date ? game + mondayOf(date) : game + contest;
  });
  const [first] = ids;
  return first && new Set(weeks).size === 1 ? { ...first, isLeague: ids.length > 1 } : undefined;
}

function Results({ host, state }: { host: Host; state: Signal<State> }): VNode {
  useStore(host.store);
  const { table } = state.value;
  const go = (next?: TableId): void => void (state.value = { table: next });
  const inbox = <Inbox host={host} state={state} />;
  if (table?.isLeague) return <League host={host} table={table} inbox={inbox} onOpen={go} />;
  if (table) {
    const onWatched = (): void =>
      host.notes.add({
        topic: WATCHING,
        words: 'The table is kept under Results.',
        action: { label: 'Back to the table', run: () => openTable(host, table) },
      });
    return (
      <ContestTable host={host} table={table} inbox={inbox} onOpen={go} onWatched={onWatched} />
    );
  }
  const tables = listed(host.store.results.rows);
  return (
    <Dialog title="Results" class="results">
      {inbox}
      <ul class="tables">
        {tables.map(({ id, title, details }) => (
          <li key={id.game + id.contest}>
            <button onClick={() => go(id)}>
              <strong>{title}</strong> <span class="small-print">{details}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="small-print">
        Each contest gets a table, which is kept in this browser only. <StorageAdvice />
      </p>
    </Dialog>
  );
}

function Inbox({ host, state }: { host: Host; state: Signal<State> }): VNode {
  const { progress, refused = new Map<string, string[]>() } = state.value;
  const take = (box: HTMLTextAreaElement): void => {
    const text = box.value;
    if (linksIn(text).length === 0) {
      if (text.length > 1) host.notes.add({ words: 'There is no link to a game in that yet.' });
      return;
    }
    box.value = '';
    host.notes.clearMessages();
    host.attempt(() => add(host, state, text));
  };
  return (
    <>
      <div class="inbox">
        <textarea
          aria-label="Shared results"
          rows={1}
          placeholder="Paste results or a chat"
          onInput={(event) => take(event.currentTarget)}
        />
        <FileButton
          label="Add files…"
          multiple
          onFiles={(files) => host.attempt(() => add(host, state, files))}
        />
      </div>
      <p role="status">{progress}</p>
      {[...refused].map(([reason, labels]) => (
        <p key={reason} class="refused">
          <strong>
            Not counted: {labels.slice(0, MOST_NAMED).join(', ')}
            {labels.length > MOST_NAMED && ` and ${labels.length - MOST_NAMED} more`}.
          </strong>{' '}
          {reason}
        </p>
      ))}
    </>
  );
}
