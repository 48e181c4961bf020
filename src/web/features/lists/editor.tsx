import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { LONGEST, PUZZLES_PER_LIST, spelt } from '../../../puzzles/list.ts';
import { faultOf } from '../../games/wheel/lists.ts';
import type { ListRow as Row, StoredList } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { Board } from './board.tsx';
import { EditorPaste, type Paste } from './editor-paste.tsx';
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
  const [paste, setPaste] = useState<Paste>();
  const last = puzzles.at(-1);
  const hasRoom = puzzles.length < PUZZLES_PER_LIST && !(last && isBlank(last));
  const rows = hasRoom ? [...puzzles, BLANK_ROW] : puzzles;
  const { first, end, turner, turnTo } = usePages(rows.length);

  // The row may be on another page, so it takes the focus once that has been drawn.
  const table = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<{ index: number }>();
  useLayoutEffect(() => {
    if (target)
      table.current?.querySelectorAll<HTMLElement>('.text')[target.index - first]?.focus();
  }, [target]);
  const goTo = (index: number): void => {
    if (index === PUZZLES_PER_LIST) {
      notes.add({ words: 'A list has room for 2,000 puzzles.' });
      table.current?.focus();
    } else if (index < rows.length) {
      turnTo(index);
      setTarget({ index });
    }
  };
  const goToFault = (): void => {
    const faults = puzzles.flatMap((row, index) => (faultOf(row) && !isBlank(row) ? index : []));
    goTo(faults.find((index) => index > (target?.index ?? -1)) ?? faults[0] ?? 0);
  };
  const sound = puzzles.filter((row) => !faultOf(row)).length;
  const faulty = puzzles.filter((row) => !isBlank(row)).length - sound;

  const footer = (
    <div class="row">
      <strong aria-live="polite">
        {counted(sound, 'puzzle')}
        {faulty > 0 && `, and ${faulty} left out until mended`}
      </strong>
      <div class="actions">
        {faulty > 0 && turner && <button onClick={goToFault}>Next to mend</button>}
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
      {paste && (
        <EditorPaste
          key={paste}
          host={host}
          list={list}
          paste={paste}
          onEnd={() => setPaste(undefined)}
        />
      )}
      <div class="rows" ref={table} tabIndex={-1}>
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
            onPaste={(text, field) => setPaste({ text, field, index: first + offset })}
            onEnter={() => goTo(first + offset + 1)}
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
  onPaste: (text: string, field: keyof Row) => void;
  onEnter: () => void;
  onRemove: () => void;
}

function RowEditor(props: RowProps): VNode {
  const { row, number, hidden, onChange, onPaste, onEnter, onRemove } = props;
  const fault = faultOf(row);
  const faultyField =
    isBlank(row) || !fault ? undefined : (/^has a (category|clue)/.exec(fault)?.[1] ?? 'text');
  const paste = (event: ClipboardEvent, field: keyof Row): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    // One cell is only typing.
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    onPaste(text, field);
  };
  const input = (field: keyof Row): VNode => (
    <input
      class={field === 'text' && hidden ? 'text masked' : field}
      aria-label={`${FIELDS[field]} ${number}`}
      aria-invalid={field === faultyField}
      placeholder={row === BLANK_ROW && field === 'text' ? 'Add a puzzle' : FIELDS[field]}
      spellcheck={false}
      autocomplete="off"
      value={row[field]}
      onInput={(event) => onChange({ ...row, [field]: event.currentTarget.value })}
      onPaste={(event) => paste(event, field)}
      onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && onEnter()}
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
