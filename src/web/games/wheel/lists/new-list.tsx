import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../../engine/words.ts';
import { isLink, LIST_FRAGMENT } from '../../../../formats/link-text.ts';
import { LONGEST, PUZZLES_PER_LIST } from '../../../../puzzles/list.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { FileButton } from '../../../widgets/file-button.tsx';
import { Notice, useNotice } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { ChoicesForm, ShapeChoice } from './choices-form.tsx';
import { Findings } from './findings.tsx';
import { HideAnswers } from './hide-answers.tsx';
import { memoryOf, NO_DRAFT, type Draft } from './memory.ts';
import { Preview } from './preview.tsx';
import { useReading } from './reading.ts';
import { listsOn, shelve } from './shelf.ts';

export type Ending = 'save' | 'play';

interface NewListProps {
  host: Host;
  onClose: () => void;
  file: File | undefined;
  onSaved: (name: string, ending: Ending) => Promise<void>;
  onLink: (text: string) => Promise<void>;
  onBack: (() => void) | undefined;
}

/** From pasted text or a file to a list. What is typed is kept as a draft until it is saved. */
export function NewList({
  host,
  onClose,
  file: first,
  onSaved,
  onLink,
  onBack,
}: NewListProps): VNode {
  const memory = memoryOf(host);
  const hidden = memory.value.hidesAnswers;
  // A file has a draft of its own, so that picking one loses nothing that was typed.
  const [picked, setPicked] = useState(first && { file: first, draft: NO_DRAFT });
  const draft = picked?.draft ?? memory.value.draft;
  const change = (changes: Partial<Draft>): void => {
    if (picked) setPicked({ ...picked, draft: { ...draft, ...changes } });
    else memory.change({ draft: { ...draft, ...changes } });
  };
  const { choices, leftOut } = draft;
  const { report, refusal, share } = useReading({ list: picked?.file ?? draft.text, choices });
  const { notice, attempt } = useNotice();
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
    const name = await shelve(diskOf(host), { title: draft.title.trim() || usualTitle, puzzles });
    if (!picked) memory.change({ draft: NO_DRAFT });
    await onSaved(name, how);
  };
  useEffect(() => {
    if (ending && !isReading) attempt(() => finish(ending).finally(() => setEnding(undefined)));
  }, [ending, isReading]);

  const type = (text: string): void => {
    if (isLink(text, [LIST_FRAGMENT])) attempt(() => onLink(text));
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
    <>
      {notice}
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
    </>
  );
  return (
    <Dialog title="New list" class="lists wide" onClose={onClose} footer={footer}>
      <div class="row">
        <input
          class="title"
          aria-label="Title"
          maxLength={LONGEST.title}
          placeholder={hidden && report?.title ? 'Title' : `Title: ${usualTitle}`}
          value={draft.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
        <HideAnswers host={host} onChange={() => box.current?.focus()} />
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
  const titles = listsOn(diskOf(host).files).map(({ title }) => title);
  let number = 1;
  while (titles.includes(`My list ${number}`)) number += 1;
  return `My list ${number}`;
}
