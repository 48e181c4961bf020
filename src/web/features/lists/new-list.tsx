import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { isLink, LIST_FRAGMENT } from '../../../formats/link-text.ts';
import { LONGEST, PUZZLES_PER_LIST, type ListPuzzle } from '../../../puzzles/list.ts';
import type { StoredList } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { FileButton } from '../../widgets/file-button.tsx';
import type { Host } from '../host.ts';
import { identify } from '../open-file/identify.ts';
import { HideAnswers } from './hide-answers.tsx';
import { ImportPanel } from './import-panel.tsx';
import { addLists, listsOf, rowsIn } from './library.ts';
import { Preview } from './preview.tsx';
import { listSettingsOf, NO_DRAFT, type Draft } from './settings.ts';
import { TYPING_DELAY_MS, useImport } from './use-import.ts';

export type Ending = 'save' | 'play';

interface NewListProps {
  host: Host;
  file: File | undefined;
  onSaved: (list: StoredList, ending: Ending) => Promise<void>;
  onBack: (() => void) | undefined;
}

/** From pasted text or a file to a list. What is typed is kept as a draft until it is saved. */
export function NewList({ host, file: first, onSaved, onBack }: NewListProps): VNode {
  const settings = listSettingsOf(host.store);
  const hidden = settings.value.hidesAnswers;
  // A file has a draft of its own, so that picking one loses nothing that was typed.
  const [picked, setPicked] = useState(first && { file: first, draft: NO_DRAFT });
  const draft = picked?.draft ?? settings.value.draft;
  const change = (changes: Partial<Draft>): void => {
    if (picked) setPicked({ ...picked, draft: { ...draft, ...changes } });
    else settings.change({ draft: { ...draft, ...changes } });
  };
  const { choices, leftOut } = draft;
  const state = useImport({ list: picked?.file ?? draft.text, settings: choices }, TYPING_DELAY_MS);
  const { report, question, refusal, share } = state;
  const box = useRef<HTMLTextAreaElement>(null);

  const keys = useMemo(() => keysOf(report?.puzzles ?? []), [report]);
  const isLeftOut = (index: number): boolean => leftOut.includes(at(keys, index));
  const kept = report?.puzzles.filter((_, index) => !isLeftOut(index)) ?? [];
  const faulty = report?.skipped.filter(({ puzzle }) => puzzle).length ?? 0;
  const listCount = Math.ceil((kept.length + faulty) / PUZZLES_PER_LIST);
  const stem = picked?.file.name.replace(/\.\w+$/, '');
  const usualTitle = report?.title || stem || numberedTitle(host);

  // Play may be pressed before the list has been read, and then waits for it.
  const [ending, setEnding] = useState<Ending>();
  const isReading = share !== undefined;
  const canEnd = (how: Ending): boolean => kept.length + (how === 'save' ? faulty : 0) > 0;
  const finish = async (how: Ending): Promise<void> => {
    if (!report || !canEnd(how)) return;
    const lists = listsOf(draft.title.trim() || usualTitle, rowsIn({ ...report, puzzles: kept }));
    const { list } = at(await addLists(host.store, lists), 0);
    if (!picked) settings.change({ draft: NO_DRAFT });
    await onSaved(list, how);
    if (lists.length > 1)
      host.notes.add({ words: `A list holds 2,000 puzzles, so these make ${lists.length} lists.` });
  };
  useEffect(() => {
    if (ending && !isReading)
      host.attempt(() => finish(ending).finally(() => setEnding(undefined)));
  }, [ending, isReading]);

  const openLink = async (text: string): Promise<void> => {
    const found = await identify(text);
    if (found.kind === 'address') await host.openAddress(found.address);
  };
  const type = (text: string): void => {
    if (isLink(text, [LIST_FRAGMENT])) host.attempt(() => openLink(text));
    else if (text === '') change({ ...NO_DRAFT, title: draft.title });
    // What was settled about one list says nothing of another that is pasted over it.
    else change(firstLineOf(text) === firstLineOf(draft.text) ? { text } : { text, choices: {} });
  };
  const pick = async (file: File): Promise<void> => {
    if ((await identify(file)).kind === 'words') setPicked({ file, draft: NO_DRAFT });
    else await host.openFiles([file]);
  };
  const toggle = (index: number): void => {
    const key = at(keys, index);
    change({
      leftOut: isLeftOut(index) ? leftOut.filter((each) => each !== key) : [...leftOut, key],
    });
  };
  const isBarred = (how: Ending): boolean => !!ending || (!isReading && !canEnd(how));
  const footer = (
    <div class="row">
      <strong aria-live="polite">
        {question ? 'Choose one above' : counted(kept.length, 'puzzle')}
        {faulty > 0 && `, and ${faulty} to mend`}
        {listCount > 1 && `, in ${listCount} lists`}
      </strong>
      {isReading && <progress aria-label="Reading the list" value={share || undefined} />}
      <div class="actions">
        {onBack && <button onClick={onBack}>My lists</button>}
        <button disabled={isBarred('save')} onClick={() => setEnding('save')}>
          Save
        </button>
        <button class="primary" disabled={isBarred('play')} onClick={() => setEnding('play')}>
          Play
        </button>
      </div>
    </div>
  );
  return (
    <Dialog title="New list" class="lists wide" footer={footer}>
      <div class="row">
        <input
          class="title"
          aria-label="Title"
          maxLength={LONGEST.title}
          placeholder={hidden && report?.title ? 'Title' : `Title: ${usualTitle}`}
          value={draft.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
        <HideAnswers store={host.store} onChange={() => box.current?.focus()} />
      </div>
      {!picked && (
        <textarea
          ref={box}
          class={hidden ? 'masked' : ''}
          aria-label="Your list"
          autofocus
          rows={5}
          spellcheck={false}
          autocomplete="off"
          placeholder={
            'Type or paste one puzzle a line, or cells from a spreadsheet, with categories and clues if you like.'
          }
          value={draft.text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      <div class="row">
        <FileButton label="Choose a file…" onFiles={([file]) => host.attempt(() => pick(file))} />
        <span class="small-print">{picked?.file.name ?? 'Text, CSV, .xlsx, .ods or JSON'}</span>
        {picked && <button onClick={() => setPicked(undefined)}>Type instead</button>}
      </div>
      <ImportPanel
        state={picked && refusal ? { refusal: `${picked.file.name}: ${refusal}` } : state}
        settings={choices}
        hidden={hidden}
        onChange={(next) => change({ choices: next })}
      />
      {report && (
        <Preview puzzles={report.puzzles} isLeftOut={isLeftOut} hidden={hidden} onToggle={toggle} />
      )}
    </Dialog>
  );
}

function keysOf(puzzles: readonly ListPuzzle[]): string[] {
  const seen = new Set<string>();
  return puzzles.map(({ text, clue = '' }) =>
    seen.size < seen.add(text).size ? text : `${text}\n${clue}`,
  );
}

function firstLineOf(text: string): string {
  return text.trimStart().split('\n', 1).join();
}

function numberedTitle(host: Host): string {
  const titles = [...host.store.lists.rows.values()].map(({ title }) => title);
  let number = 1;
  while (titles.includes(`My list ${number}`)) number += 1;
  return `My list ${number}`;
}
