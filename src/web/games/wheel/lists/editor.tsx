import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { areSameBytes } from '../../../../engine/disk.ts';
import { counted } from '../../../../engine/words.ts';
import { LONGEST, PUZZLES_PER_LIST, spelt } from '../../../../puzzles/list.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { useNotice } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { Board } from './board.tsx';
import { BLANK_ROW, bytesOf, faultOf, isBlank, keepUnfinished } from './editing.ts';
import { openToEdit, replaceFile, rowsIn, type Edited, type Row } from './editing.ts';
import { HideAnswers } from './hide-answers.tsx';
import { memoryOf } from './memory.ts';
import { usePages } from './pages.tsx';
import type { Shelved } from './shelf.ts';

interface EditorProps {
  host: Host;
  onClose: () => void;
  list: Shelved;
  /** Whether the title has the focus. */
  isRenaming: boolean;
  onPlay: () => Promise<void>;
  onBack: () => void;
}

const FIELDS = { text: 'Puzzle', category: 'Category', clue: 'Clue' } as const;

/** A table of a list's puzzles. Every key is saved, and the last row is always blank for a new one. */
export function Editor({ host, onClose, list, isRenaming, onPlay, onBack }: EditorProps): VNode {
  const { name } = list;
  const [edited, setEdited] = useState(() => openToEdit(host, list));
  const [before] = useState(list);
  const { notice, show, attempt } = useNotice();
  const stored = diskOf(host).files[name];
  const own = useRef({ bytes: stored, writing: 0 }).current;
  useEffect(() => {
    if (own.writing > 0 || areSameBytes(stored, own.bytes)) return;
    // Another tab has changed it.
    own.bytes = stored;
    setEdited(openToEdit(host, list));
  }, [stored]);

  const change = (changes: Partial<Edited>): void => {
    const next = { ...edited, ...changes };
    setEdited(next);
    keepUnfinished(host, name, next.puzzles);
    attempt(async () => {
      const bytes = bytesOf(next, before);
      own.writing += 1;
      await replaceFile(host, name, bytes).finally(() => (own.writing -= 1));
      own.bytes = bytes;
    });
  };
  const { puzzles } = edited;
  const remove = (index: number): void => {
    change({ puzzles: puzzles.toSpliced(index, 1) });
    const action = { label: 'Undo', run: () => change({ puzzles }) };
    show({ words: `Puzzle ${index + 1} is removed.`, action });
  };
  const insert = (index: number, pasted: Row[]): void => {
    const takesItsPlace = isBlank(puzzles[index] ?? BLANK_ROW);
    const next = puzzles.toSpliced(
      index + Number(!takesItsPlace),
      Number(takesItsPlace),
      ...pasted,
    );
    if (next.length > PUZZLES_PER_LIST) {
      show({ words: 'A list has room for 2,000 puzzles.' });
      return;
    }
    change({ puzzles: next });
    const action = { label: 'Undo', run: () => change({ puzzles }) };
    show({ words: `Pasted ${counted(pasted.length, 'row')}.`, action });
  };
  const last = puzzles.at(-1);
  const hasRoom = puzzles.length < PUZZLES_PER_LIST && !(last && isBlank(last));
  const rows = hasRoom ? [...puzzles, BLANK_ROW] : puzzles;
  const { first, end, turner } = usePages(rows.length);
  const sound = puzzles.filter((row) => !faultOf(row)).length;
  const faulty = puzzles.filter((row) => !isBlank(row)).length - sound;

  const footer = (
    <>
      {notice}
      <div class="row">
        <strong aria-live="polite">
          {sound > 0 ? counted(sound, 'puzzle') : 'With no puzzle, the list stays as it was'}
          {faulty > 0 && `, and ${faulty} left out until mended`}
        </strong>
        <div class="actions">
          <button onClick={onBack}>Done</button>
          <button class="primary" disabled={sound === 0} onClick={() => attempt(onPlay)}>
            Play
          </button>
        </div>
      </div>
    </>
  );
  return (
    <Dialog title="Edit the list" class="lists wider" onClose={onClose} footer={footer}>
      <div class="row">
        <input
          class="title"
          aria-label="Title"
          autofocus={isRenaming}
          maxLength={LONGEST.title}
          placeholder="Title"
          value={edited.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !isRenaming) return;
            // Or the same key would press a button of the next dialog.
            event.preventDefault();
            onBack();
          }}
        />
        <HideAnswers host={host} />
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
            hidden={memoryOf(host).value.hidesAnswers}
            onChange={(next) => change({ puzzles: puzzles.toSpliced(first + offset, 1, next) })}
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

function goToNextRow(input: HTMLElement): void {
  input.parentElement?.nextElementSibling?.querySelector('input')?.focus();
}
