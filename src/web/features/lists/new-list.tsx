import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { isLink, LIST_FRAGMENT } from '../../../formats/link-text.ts';
import { LONGEST, PUZZLES_PER_LIST } from '../../../puzzles/list.ts';
import type { StoredList } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { FileButton } from '../../widgets/file-button.tsx';
import { Notice } from '../../widgets/notice.tsx';
import type { Host } from '../host.ts';
import { identify } from '../open-file/identify.ts';
import { ChoicesForm, ShapeChoice } from './choices-form.tsx';
import { Findings } from './findings.tsx';
import { HideAnswers } from './hide-answers.tsx';
import { listSettingsOf, NO_DRAFT, type Draft } from './settings.ts';
import { Preview } from './preview.tsx';
import { addLists, rowsOf } from './library.ts';
import { useImport } from './use-import.ts';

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
  const { report, refusal, share } = useImport({ list: picked?.file ?? draft.text, choices });
  const box = useRef<HTMLTextAreaElement>(null);

  const kept = report?.puzzles.filter(({ text }) => !leftOut.includes(text)) ?? [];
  const stem = picked?.file.name.replace(/\.\w+$/, '');
  const usualTitle = cutToFit(report?.title || stem || numberedTitle(host));

  // Play may be pressed before the list has been read, and then waits for it.
  const [ending, setEnding] = useState<Ending>();
  const isReading = share !== undefined;
  const finish = async (how: Ending): Promise<void> => {
    if (kept.length === 0) return;
    const puzzles = kept.slice(0, PUZZLES_PER_LIST);
    const title = draft.title.trim() || usualTitle;
    const { list } = at(await addLists(host.store, [{ title, rows: rowsOf({ puzzles }) }]), 0);
    if (!picked) settings.change({ draft: NO_DRAFT });
    await onSaved(list, how);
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
    else change(text === '' ? { ...NO_DRAFT, title: draft.title } : { text });
  };
  const toggle = (text: string): void =>
    change({
      leftOut: leftOut.includes(text)
        ? leftOut.filter((each) => each !== text)
        : [...leftOut, text],
    });
  const cannotEnd = !!ending || (!isReading && kept.length === 0);
  const footer = (
    <div class="row">
      <strong aria-live="polite">
        {kept.length > PUZZLES_PER_LIST && 'The first 2,000 of '}
        {counted(kept.length, 'puzzle')}
      </strong>
      {isReading && <progress aria-label="Reading the list" value={share || undefined} />}
      <div class="actions">
        {onBack && <button onClick={onBack}>My lists</button>}
        <button disabled={cannotEnd} onClick={() => setEnding('save')}>
          Save
        </button>
        <button class="primary" disabled={cannotEnd} onClick={() => setEnding('play')}>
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
        <FileButton
          label="Choose a file…"
          onFiles={([file]) => setPicked({ file, draft: NO_DRAFT })}
        />
        <span class="small-print">{picked?.file.name ?? 'Text, CSV, .xlsx or JSON'}</span>
        {picked && <button onClick={() => setPicked(undefined)}>Type instead</button>}
      </div>
      {refusal && <Notice words={picked ? `${picked.file.name}: ${refusal}` : refusal} />}
      {refusal && Object.keys(choices).length > 0 && (
        <button onClick={() => change({ choices: {} })}>Undo my choices</button>
      )}
      {report && (
        <>
          <ShapeChoice
            report={report}
            choices={choices}
            hidden={hidden}
            onChange={(next) => change({ choices: next })}
          />
          <Findings report={report} hidden={hidden} />
          <ChoicesForm
            report={report}
            choices={choices}
            hidden={hidden}
            onChange={(next) => change({ choices: next })}
          />
          <Preview puzzles={report.puzzles} leftOut={leftOut} hidden={hidden} onToggle={toggle} />
        </>
      )}
    </Dialog>
  );
}

function cutToFit(title: string): string {
  return Array.from(title).slice(0, LONGEST.title).join('');
}

function numberedTitle(host: Host): string {
  const titles = [...host.store.lists.rows.values()].map(({ title }) => title);
  let number = 1;
  while (titles.includes(`My list ${number}`)) number += 1;
  return `My list ${number}`;
}
