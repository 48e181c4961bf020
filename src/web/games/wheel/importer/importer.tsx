import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Choices } from '../../../../puzzles/import/report.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { FileButton } from '../../../widgets/file-button.tsx';
import { Notice, useNotice } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { ChoicesForm } from './choices-form.tsx';
import './importer.css';
import { Preview } from './preview.tsx';
import { useReading } from './reading.ts';
import { SaveBar } from './save-bar.tsx';
import { Unused } from './unused.tsx';

interface ImporterProps {
  list?: File | string;
  host: Host;
}

const NO_CHOICES: Choices = {};
const NOTHING: ReadonlySet<string> = new Set();

/** From a list to a game. Nothing is saved until the player has seen it and says so. */
export function Importer({ list: first = '', host }: ImporterProps): VNode {
  const [list, setList] = useState(first);
  const [choices, setChoices] = useState(NO_CHOICES);
  /** By their text, which outlasts a change of choices. */
  const [leftOut, setLeftOut] = useState(NOTHING);
  const [hidden, setHidden] = useState(false);
  const { notice, show, attempt } = useNotice();
  const { report, refusal, share } = useReading({ list, choices });

  const takeList = (next: File | string): void => {
    if (next === '' || next instanceof File || list instanceof File) setChoices(NO_CHOICES);
    setList(next);
    show(undefined);
  };
  useLayoutEffect(() => takeList(first), [first]);
  const toggle = (text: string): void => {
    const next = new Set(leftOut);
    if (!next.delete(text)) next.add(text);
    setLeftOut(next);
  };
  const fileName = list instanceof File ? list.name : undefined;
  const kept = report?.puzzles.filter(({ text }) => !leftOut.has(text)) ?? [];
  const footer = (
    <>
      {share !== undefined && <progress aria-label="Reading the list" value={share || undefined} />}
      {notice}
      <SaveBar
        key={fileName}
        puzzles={kept}
        source={fileName}
        ready={share === undefined}
        host={host}
        attempt={attempt}
      />
    </>
  );

  return (
    <Dialog title="Your own puzzles" class="importer" onClose={host.closeDialog} footer={footer}>
      {!hidden && (
        <textarea
          aria-label="Your list"
          autofocus
          rows={4}
          spellcheck={false}
          placeholder={
            'Paste or type one puzzle a line, or paste cells from a spreadsheet.\nOr drop a CSV, .xlsx, JSON or text file here.'
          }
          value={typeof list === 'string' ? list : ''}
          onInput={(event) => takeList(event.currentTarget.value)}
        />
      )}
      <div class="row">
        <FileButton label="Choose a file…" onFiles={([file]) => takeList(file)} />
        <code>{fileName}</code>
        <label>
          <input type="checkbox" checked={hidden} onChange={() => setHidden(!hidden)} /> Hide the
          answers
        </label>
      </div>
      {refusal && <Notice words={fileName ? `${fileName}: ${refusal}` : refusal} />}
      {(report ?? choices !== NO_CHOICES) && (
        <ChoicesForm
          report={report}
          choices={choices}
          isFile={list instanceof File}
          hidden={hidden}
          onChange={setChoices}
        />
      )}
      {report && <Unused report={report} hidden={hidden} />}
      {report && (
        <Preview puzzles={report.puzzles} leftOut={leftOut} hidden={hidden} onToggle={toggle} />
      )}
    </Dialog>
  );
}
