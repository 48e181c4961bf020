/** One contest's table, and what can be done with it and its rows. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LONGEST_NAME, nameFrom } from '../../../contests/finish.ts';
import { rowsOf, scoresAsCsv, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { columnsOf, hardestIn, wordsAsCsv } from '../../../contests/word-table.ts';
import { counted } from '../../../engine/words.ts';
import { LONGEST } from '../../../puzzles/list.ts';
import { loadGame } from '../../games/cards.ts';
import { dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import { localResults, mayShowAnswers, mergedContests, newContest } from '../../store/contests.ts';
import { renamed, withoutResult, withoutTable, withResults } from '../../store/contests.ts';
import { keyIn, type Contest, type StoredResult } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { printOnly } from '../../widgets/print.tsx';
import type { Host } from '../host.ts';
import { fileNameOf } from '../lists/exports.tsx';
import { addLists, rowsOf as listRowsOf } from '../lists/library.ts';
import { openLibrary } from '../lists/open-lists.tsx';
import { ScoreTable, withOwnName, type TableRow } from './score-table.tsx';
import { SendButtons } from './send-buttons.tsx';
import { titleFor, type TableId } from './tables.ts';
import { Mistakes, WordTable } from './word-table.tsx';

export interface TableProps {
  host: Host;
  table: TableId;
  /** Takes more results. */
  inbox: VNode;
  /** Shows another table, or the list of them all. */
  onOpen: (table?: TableId) => void;
}

const EMPTY = newContest(0);
const HARDEST = ': the hardest';

export function ContestTable(props: TableProps & { onWatched: () => void }): VNode {
  const { host, table, inbox, onOpen, onWatched } = props;
  const { store, notes } = host;
  const key = keyIn(table.game, table.contest);
  const contest = store.results.rows.get(key) ?? EMPTY;
  const title = titleFor(table, contest);
  const [chosenId, setChosenId] = useState<string>();
  const ownName = playerOf(store).value.name;
  const results = useMemo(() => withOwnName(contest.results, ownName), [contest.results, ownName]);
  const byWords = contest.list !== undefined;
  const rows = useMemo(() => rowsOf(results, byWords ? 'words' : 'score'), [results, byWords]);
  const isOpen = mayShowAnswers(contest);
  const showsWords = byWords && isOpen && rows.length > 0;
  const chosen = rows.find(({ finish }) => finish.identity === chosenId);
  const local = localResults({ ...contest, results });

  const change = (changed: (contest: Contest) => Contest): Promise<void> =>
    store.results.update(key, (row = contest) => changed(row));
  const watch = ({ recording, finish: { name, isNamed } }: StoredResult): void =>
    host.attempt(async () => {
      await host.watch(isNamed ? { ...recording, name } : recording);
      onWatched();
    });
  const remove = ({ finish }: StoredResult): void => {
    const stored = contest.results.filter((each) => each.finish.identity === finish.identity);
    const order = contest.results.map((each) => each.finish.identity);
    void change((row) => withoutResult(row, finish.identity));
    notes.offerUndo(`${finish.name} is removed.`, () =>
      change((row) => inOrder(withResults(row, stored), order)),
    );
  };
  const removeTable = (): void => {
    void store.results.update(key, withoutTable);
    onOpen();
    notes.offerUndo(`The table of ${title} is deleted.`, () =>
      store.results.update(key, (row) => mergedContests(row, contest)),
    );
  };
  const choose = ({ finish }: TableRow): void => setChosenId(finish.identity);
  const grid = useMemo(
    () =>
      showsWords ? (
        <>
          <WordTable rows={rows} onChoose={choose} />
          <Mistakes rows={rows} />
        </>
      ) : (
        <ScoreTable
          rows={rows}
          byWords={byWords}
          onChoose={choose}
          onWatch={isOpen ? watch : undefined}
        />
      ),
    [rows, isOpen],
  );
  const date = dayOf(table.contest);
  const footer = chosen ? (
    <RowEditor
      key={chosenId}
      row={chosen}
      onRename={(name) => void change((row) => renamed(row, chosen.finish.identity, name))}
      onWatch={isOpen ? () => watch(chosen) : undefined}
      onRemove={() => remove(chosen)}
      onDone={() => setChosenId(undefined)}
    />
  ) : (
    <div class="actions">
      <button onClick={() => onOpen()}>All results</button>
      {date && <button onClick={() => onOpen({ ...table, isLeague: true })}>The week</button>}
      {isOpen && rows.length > 0 && (
        <button
          onClick={() =>
            download(
              fileNameOf({ title }, 'csv'),
              [(byWords ? wordsAsCsv : scoresAsCsv)(rows)],
              'text/csv',
            )
          }
        >
          Download as CSV
        </button>
      )}
      {showsWords && <WordActions host={host} title={title} rows={rows} />}
      {local.length > 0 && !date && (
        <SendButtons
          host={host}
          label={
            local.length > 1 ? `Send all ${local.length} from here` : 'Send the result from here'
          }
          played={async () => ({
            ...(await loadGame(table.game)),
            contestId: table.contest,
            title: contest.list?.title,
          })}
          results={() => {
            const nameless = local.find(({ finish }) => !finish.isNamed);
            if (!nameless) return local;
            setChosenId(nameless.finish.identity);
            notes.add({ words: 'Type a name first, so that others know whose score it is.' });
            return undefined;
          }}
        />
      )}
    </div>
  );
  return (
    <Dialog title={title} class={showsWords ? 'results wide' : 'results'} footer={footer}>
      {inbox}
      {rows.length === 0 ? <p>No result has come yet.</p> : grid}
      {!isOpen && <p>The answers stay hidden until whoever is playing here has finished.</p>}
      <p class="small-print">
        {counted(rows.length, 'verified result')}. Press a name to rename, watch or remove it.{' '}
        {WHAT_IT_PROVES}
      </p>
      <button class="link small-print" onClick={removeTable}>
        Delete this table
      </button>
    </Dialog>
  );
}

/** A result that is put back must not become a later try than it was. */
function inOrder(contest: Contest, order: readonly string[]): Contest {
  const placeOf = ({ finish }: StoredResult): number =>
    order.includes(finish.identity) ? order.indexOf(finish.identity) : order.length;
  return { ...contest, results: contest.results.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

export function WordActions({
  host,
  title,
  rows,
}: {
  host: Host;
  title: string;
  rows: readonly TableRow[];
}): VNode {
  const puzzles = useMemo(() => hardestIn(columnsOf(rows)), [rows]);
  const makeList = async (): Promise<void> => {
    const name =
      Array.from(title)
        .slice(0, LONGEST.title - HARDEST.length)
        .join('') + HARDEST;
    await addLists(host.store, [{ title: name, rows: listRowsOf({ puzzles }) }]);
    await openLibrary(host);
    host.notes.add({ words: `${name} has ${counted(puzzles.length, 'word')}.` });
  };
  const print = (): void =>
    printOnly(
      <section class="results-sheet">
        <h1>{title}</h1>
        <WordTable rows={rows} />
        <Mistakes rows={rows} isWhole />
      </section>,
    );
  return (
    <>
      <button onClick={print}>Print</button>
      <button disabled={puzzles.length === 0} onClick={() => host.attempt(makeList)}>
        Make a list of the hardest
      </button>
    </>
  );
}

interface EditorProps {
  row: TableRow;
  onRename: (name: string) => void;
  onWatch: (() => void) | undefined;
  onRemove: () => void;
  onDone: () => void;
}

function RowEditor({ row: { finish }, onRename, onWatch, onRemove, onDone }: EditorProps): VNode {
  const rename = ({ value }: HTMLInputElement): void => {
    const name = nameFrom(value);
    if (name !== '' && name !== finish.name) onRename(name);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone();
  };
  return (
    <form class="row-editor" onSubmit={submit}>
      <input
        ref={focusOnce}
        aria-label="Name"
        defaultValue={finish.isNamed ? finish.name : ''}
        maxLength={LONGEST_NAME}
        onChange={(event) => rename(event.currentTarget)}
      />
      <div class="actions">
        {onWatch && (
          <button type="button" onClick={onWatch}>
            Watch
          </button>
        )}
        <button type="button" onClick={onRemove}>
          Remove
        </button>
        <button class="primary">Done</button>
      </div>
    </form>
  );
}

function focusOnce(input: HTMLInputElement | null): void {
  queueMicrotask(() => input?.focus());
}
