import type { VNode } from 'preact';
import { counted } from '../../../engine/words.ts';
import { LONGEST, PUZZLES_PER_LIST, spelt } from '../../../puzzles/list.ts';
import { faultOf } from '../../games/wheel/lists.ts';
import type { ListRow as Row, StoredList } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { Board } from './board.tsx';
import { HideAnswers } from './hide-answers.tsx';
import { BLANK_ROW, changeList, isBlank } from './library.ts';
import { usePages } from './pages.tsx';
import { listSettingsOf } from './settings.ts';

interface EditorProps {
  host: Host;
  list: StoredList;
  /** Whether the title has the focus. */
  isRenaming: boolean;
  onPlay: () => Promise<void>;
  onBack: () => void;
}

const FIELDS = { text: 'Puzzle', category: 'Category', clue: 'Clue' } as const;

/** A table of a list's puzzles. Every key is saved, and the last row is always blank for a new one. */
export function Editor({ host, list, isRenaming, onPlay, onBack }: EditorProps): VNode {
  const { store, notes } = host;
  const { rows: puzzles } = list;
  const splice = (index: number, count: number, added: readonly Row[]): void =>
    void changeList(store, list, ({ rows }) => ({ rows: rows.toSpliced(index, count, ...added) }));
  const rename = (title: string): void => void changeList(store, list, () => ({ title }));
  const remove = (index: number): void => {
    splice(index, 1, []);
    const removed = puzzles.slice(index, index + 1);
    notes.offerUndo(`Puzzle ${index + 1} is removed.`, () => splice(index, 0, removed));
  };
  const insert = (index: number, pasted: Row[]): void => {
    const takesItsPlace = isBlank(puzzles[index] ?? BLANK_ROW);
    if (puzzles.length + pasted.length > PUZZLES_PER_LIST) {
      notes.add({ words: 'A list has room for 2,000 puzzles.' });
      return;
    }
    const start = index + Number(!takesItsPlace);
    splice(start, Number(takesItsPlace), pasted);
    notes.offerUndo(`Pasted ${counted(pasted.length, 'row')}.`, () =>
      splice(start, pasted.length, []),
    );
  };
  const last = puzzles.at(-1);
  const hasRoom = puzzles.length < PUZZLES_PER_LIST && !(last && isBlank(last));
  const rows = hasRoom ? [...puzzles, BLANK_ROW] : puzzles;
  const { first, end, turner } = usePages(rows.length);
  const sound = puzzles.filter((row) => !faultOf(row)).length;
  const faulty = puzzles.filter((row) => !isBlank(row)).length - sound;

  const footer = (
    <div class="row">
      <strong aria-live="polite">
        {counted(sound, 'puzzle')}
        {faulty > 0 && `, and ${faulty} left out until mended`}
      </strong>
      <div class="actions">
        <button onClick={onBack}>Done</button>
        <button class="primary" disabled={sound === 0} onClick={() => host.attempt(onPlay)}>
          Play
        </button>
      </div>
    </div>
  );
  return (
    <Dialog title="Edit the list" class="lists wider" footer={footer}>
      <div class="row">
        <input
          class="title"
          aria-label="Title"
          autofocus={isRenaming}
          maxLength={LONGEST.title}
          placeholder="Title"
          value={list.title}
          onInput={(event) => rename(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !isRenaming) return;
            // Or the same key would press a button of the next dialog.
            event.preventDefault();
            onBack();
          }}
        />
        <HideAnswers store={store} />
      </div>
      <div class="rows">
        <div class="headings" aria-hidden="true">
          {Object.values(FIELDS).map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
        {rows.slice(first, end).map((row, offset) => (
          <RowEditor
            key={first + offset}
            row={row}
            number={first + offset + 1}
            hidden={listSettingsOf(store).value.hidesAnswers}
            onChange={(next) => splice(first + offset, 1, [next])}
            onRows={(pasted) => insert(first + offset, pasted)}
            onRemove={() => remove(first + offset)}
          />
        ))}
      </div>
      {turner}
    </Dialog>
  );
}

interface RowProps {
  row: Row;
  number: number;
  hidden: boolean;
  onChange: (row: Row) => void;
  onRows: (pasted: Row[]) => void;
  onRemove: () => void;
}

function RowEditor({ row, number, hidden, onChange, onRows, onRemove }: RowProps): VNode {
  const fault = faultOf(row);
  const paste = (event: ClipboardEvent): void => {
    const rows = rowsIn(event.clipboardData?.getData('text') ?? '');
    if (!rows) return;
    event.preventDefault();
    onRows(rows);
  };
  const input = (field: keyof Row): VNode => (
    <input
      class={field === 'text' && hidden ? 'text masked' : field}
      aria-label={`${FIELDS[field]} ${number}`}
      aria-invalid={field === 'text' && !!fault && !isBlank(row)}
      placeholder={row === BLANK_ROW && field === 'text' ? 'Add a puzzle' : FIELDS[field]}
      maxLength={field === 'text' ? undefined : LONGEST[field]}
      spellcheck={false}
      autocomplete="off"
      value={row[field]}
      onInput={(event) => onChange({ ...row, [field]: event.currentTarget.value })}
      onPaste={field === 'text' ? paste : undefined}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && goToNextRow(currentTarget)}
    />
  );
  return (
    <div class="puzzle" role="group">
      {input('text')}
      {input('category')}
      {input('clue')}
      {fault ? (
        <p class="board">{!isBlank(row) && `This puzzle ${fault}.`}</p>
      ) : (
        <Board text={spelt(row).text} hidden={hidden} />
      )}
      {row !== BLANK_ROW && (
        <button class="quiet" aria-label={`Remove puzzle ${number}`} onClick={onRemove}>
          ×
        </button>
      )}
    </div>
  );
}

/** Pasted lines or cells, as rows. Nothing, if it is one cell, which is only typing. */
function rowsIn(pasted: string): Row[] | undefined {
  if (!/[\t\r\n]/.test(pasted.trim())) return undefined;
  const lines = pasted.split(/[\r\n]+/).map((line) => line.split('\t'));
  return lines
    .map(([text = '', category = '', ...clue]) => ({ text, category, clue: clue.join(' ') }))
    .filter((row) => !isBlank(row));
}

function goToNextRow(input: HTMLElement): void {
  input.parentElement?.nextElementSibling?.querySelector('input')?.focus();
}
