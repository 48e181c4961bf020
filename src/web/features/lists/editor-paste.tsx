/** Text pasted into the editor goes through the importer, which may first have a question. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import type { Report, Settings } from '../../../puzzles/import/report.ts';
import { PUZZLES_PER_LIST } from '../../../puzzles/list.ts';
import type { ListRow, StoredList } from '../../store/rows.ts';
import type { Host } from '../host.ts';
import { summaryOf } from './findings.tsx';
import { ImportPanel } from './import-panel.tsx';
import { addLists, BLANK_ROW, changeList, isBlank, listsOf, rowsIn, titleOf } from './library.ts';
import { listSettingsOf } from './settings.ts';
import { useImport } from './use-import.ts';

export interface Paste {
  text: string;
  index: number;
  field: keyof ListRow;
}

interface PasteProps {
  host: Host;
  list: StoredList;
  paste: Paste;
  onEnd: () => void;
}

export function EditorPaste({ host, list, paste, onEnd }: PasteProps): VNode | null {
  const { store, notes } = host;
  const { text, index, field } = paste;
  const [{ settings, isSettled }, choose] = useState<{ settings: Settings; isSettled: boolean }>({
    settings: {},
    isSettled: true,
  });
  const state = useImport({ list: text, settings, beside: field === 'text' ? undefined : field });
  const { report, cells, share } = state;
  const pasted = report && share === undefined ? rowsIn(report) : [];

  const replace = async (all: ListRow[], words: string): Promise<void> => {
    onEnd();
    const [rows, overflow] = [all.slice(0, PUZZLES_PER_LIST), all.slice(PUZZLES_PER_LIST)];
    const changing = changeList(store, list, () => ({ rows }));
    const added = await addLists(store, listsOf(titleOf(list), overflow, 2));
    await changing;
    const more =
      added.length > 0 ? ` Those past 2,000 are in ${counted(added.length, 'new list')}.` : '';
    notes.offerUndo(words + more, async () => {
      await changeList(store, list, () => ({ rows: list.rows }));
      for (const each of added.filter(({ isNew }) => isNew))
        await store.lists.update(each.list.id, () => undefined);
    });
  };
  const insert = (found: Report): Promise<void> => {
    const takesItsPlace = isBlank(list.rows[index] ?? BLANK_ROW);
    const start = index + Number(!takesItsPlace);
    const rows = list.rows.toSpliced(start, Number(takesItsPlace));
    const summary = summaryOf(found);
    const words = `Pasted ${counted(pasted.length, 'row')}${summary && ` (${summary})`}.`;
    return replace([...rows.slice(0, start), ...pasted, ...rows.slice(start)], words);
  };
  const fill = (column: string[][]): Promise<void> => {
    const rows = [...list.rows];
    column.forEach(([first = '', clue], offset) => {
      rows[index + offset] = {
        ...(rows[index + offset] ?? BLANK_ROW),
        [field]: first,
        ...(clue !== undefined && { clue }),
      };
    });
    return replace(rows, `Pasted into ${counted(column.length, 'row')}.`);
  };
  const isReady = cells !== undefined || (isSettled && pasted.length > 0);
  useEffect(() => {
    if (isReady) host.attempt(() => (cells ? fill(cells) : report && insert(report)));
  }, [isReady]);

  if (isReady || !(state.question ?? state.refusal ?? report)) return null;
  return (
    <section class="paste" aria-label="What was pasted" ref={bringIntoView}>
      <ImportPanel
        state={state}
        settings={settings}
        hidden={listSettingsOf(store).value.hidesAnswers}
        onChange={(next, isAnswer) => choose({ settings: next, isSettled: isAnswer })}
      />
      <div class="actions">
        <button onClick={onEnd}>Cancel the paste</button>
        {pasted.length > 0 && (
          <button class="primary" onClick={() => choose({ settings, isSettled: true })}>
            Add {counted(pasted.length, 'row')}
          </button>
        )}
      </div>
    </section>
  );
}

function bringIntoView(section: HTMLElement | null): void {
  section?.querySelector<HTMLElement>('.import')?.focus();
  section?.scrollIntoView();
}
