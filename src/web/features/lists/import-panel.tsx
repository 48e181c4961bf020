import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reading, Settings } from '../../../puzzles/import/report.ts';
import { Notice } from '../../widgets/notice.tsx';
import { ColumnTable, Select } from './column-table.tsx';
import { Findings } from './findings.tsx';
import { QuestionChoices } from './question.tsx';
import type { ImportState } from './use-import.ts';

interface PanelProps {
  state: ImportState;
  settings: Settings;
  hidden: boolean;
  /** `isAnswer` tells a click on a choice from a change in the table. */
  onChange: (settings: Settings, isAnswer: boolean) => void;
}

/** What the importer asks, refuses or left out, and the way to correct it. */
export function ImportPanel({ state, settings, hidden, onChange }: PanelProps): VNode {
  const { question, report, refusal } = state;
  const { encoding, sheet } = settings;
  const preview = question?.preview ?? report?.preview;
  // The table shows each change at once, so that a quick second one builds on it.
  const settled = state.share === undefined ? {} : (settings as Partial<Reading>);
  const sheets = preview?.sheets ?? question?.sheets ?? [];
  const panel = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLDetailsElement>(null);
  const hasColumns = preview?.rows.some(({ length }) => length > 1);
  const needsTable = hasColumns && (question !== undefined || report?.puzzles.length === 0);
  useLayoutEffect(() => {
    if (needsTable && table.current) table.current.open = true;
  }, [needsTable]);

  /** The button that was pressed is about to go, and the focus would go with it. */
  const settle = (next: Settings): void => {
    panel.current?.focus({ preventScroll: true });
    if (table.current) table.current.open = false;
    onChange(next, true);
  };
  return (
    <div ref={panel} class="import" tabIndex={-1}>
      {refusal && <Notice words={refusal} />}
      {report?.warnings.map((words) => (
        <Notice key={words} words={words} />
      ))}
      {question && (
        <QuestionChoices
          question={question}
          hidden={hidden}
          onChoose={(answer) => settle({ ...settings, ...answer })}
        />
      )}
      {sheets.length > (question?.sheets?.length === undefined ? 1 : question.choices.length) && (
        <label class="sheet">
          Sheet
          <Select
            value={preview?.sheet ?? ''}
            options={[...(preview ? [] : ['']), ...sheets].map((name) => [
              name,
              name || 'Another…',
            ])}
            onChoose={(chosen) => onChange({ sheet: chosen }, false)}
          />
        </label>
      )}
      {report && <Findings report={report} hidden={hidden} />}
      {preview && (
        <details ref={table}>
          <summary>{question ? 'Or set the columns' : 'Set the columns'}</summary>
          <ColumnTable
            preview={{ ...preview, reading: { ...preview.reading, ...settled } }}
            hidden={hidden}
            onChange={(next) => onChange({ encoding, sheet, ...next }, false)}
          />
        </details>
      )}
      {Object.keys(settings).length > 0 && (
        <button class="again" onClick={() => settle({})}>
          Choose again
        </button>
      )}
    </div>
  );
}
