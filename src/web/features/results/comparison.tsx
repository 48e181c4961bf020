/** A verified table, from pasted text and from files. */
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { finishOf } from '../../../contests/finish.ts';
import { rank, scoresAsCsv, WHAT_IT_PROVES } from '../../../contests/ranking.ts';
import { errorMessageOf, quote } from '../../../engine/errors.ts';
import type { Recording } from '../../../engine/recording.ts';
import { counted } from '../../../engine/words.ts';
import { linksIn } from '../../../formats/link-text.ts';
import { LARGEST_FILE, readLink, recordingsIn } from '../../../formats/link.ts';
import { findGame } from '../../games/cards.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { readUpTo } from '../../widgets/upload.ts';
import type { Host } from '../host.ts';
import { ScoreTable, type Handed } from './score-table.tsx';

/** So many are verified between one drawing of the page and the next. */
const A_BATCH = 50;

/** They last as long as the tab, so that a game can be watched and the table come back to. */
const handedIn = new WeakMap<Host, Signal<readonly Handed[]>>();

function entriesOf(host: Host): Signal<readonly Handed[]> {
  const entries = handedIn.get(host) ?? signal<readonly Handed[]>([]);
  handedIn.set(host, entries);
  return entries;
}

export async function openComparison(
  host: Host,
  given: readonly File[] | string = [],
): Promise<void> {
  host.notes.withdraw('scores');
  host.openDialog(<Comparison host={host} />);
  await handIn(host, given);
}

export function isComparing(host: Host): boolean {
  return host.dialog.peek()?.type === Comparison;
}

async function handIn(host: Host, given: readonly File[] | string): Promise<void> {
  const entries = entriesOf(host);
  const pasted = entries.peek().filter(({ file }) => file.startsWith('Link ')).length;
  const readers: [file: string, read: () => Promise<Recording>][] = [];
  let batch: Handed[] = [];
  if (typeof given === 'string')
    linksIn(given).forEach((link, index) =>
      readers.push([`Link ${pasted + index + 1}`, () => readLink(link, findGame)]),
    );
  else
    for (const file of given) {
      const found = recordingsIn(await readUpTo(file, LARGEST_FILE), findGame);
      found.forEach((read, index) =>
        readers.push([found.length > 1 ? `${file.name}, link ${index + 1}` : file.name, read]),
      );
    }
  for (const [index, [file, read]] of readers.entries()) {
    const entry: Handed = { file };
    entry.reason = await errorMessageOf(async () => {
      const recording = (entry.recording = await read());
      entry.finish = finishOf(await findGame(recording.game), recording, file);
    });
    if (batch.push(entry) < A_BATCH && index < readers.length - 1) continue;
    [entries.value, batch] = [[...entries.peek(), ...batch], []];
    await new Promise((resolve) => setTimeout(resolve));
  }
}

function Comparison({ host }: { host: Host }): VNode {
  const entries = entriesOf(host);
  const ranking = useMemo(() => rank(entries.value), [entries.value]);
  const { rows, refused } = ranking;
  const terms = rows[0]?.finish.terms;
  const watch = (recording: Recording): void =>
    host.attempt(async () => {
      await host.watch(recording);
      const action = { label: 'Back to the scores', run: () => openComparison(host) };
      host.notes.add({ topic: 'scores', words: 'The table is kept.', action });
    });
  const take = (box: HTMLTextAreaElement): void => {
    const text = box.value;
    if (linksIn(text).length === 0) {
      if (text.length > 1) host.notes.add({ words: 'There is no link to a game in that yet.' });
      return;
    }
    box.value = '';
    host.notes.clearMessages();
    host.attempt(() => handIn(host, text));
  };
  const clear = (): void => {
    const before = entries.value;
    entries.value = [];
    host.notes.offerUndo(
      'The table is cleared.',
      () => (entries.value = [...before, ...entries.peek()]),
    );
  };
  const footer = (
    <div class="actions">
      <FileButton
        label="Add files…"
        multiple
        onFiles={(files) => host.attempt(() => handIn(host, files))}
      />
      <button
        disabled={rows.length === 0}
        onClick={() => download('scores.csv', [scoresAsCsv(ranking.rows)], 'text/csv')}
      >
        Download as CSV
      </button>
      <button disabled={entries.value.length === 0} onClick={clear}>
        Clear
      </button>
    </div>
  );
  return (
    <Dialog title="Compare scores" class="comparison" footer={footer}>
      <textarea
        aria-label="Shared results"
        autofocus
        rows={2}
        placeholder="Paste results that people have shared, or a whole chat. Or drop their files."
        onInput={(event) => take(event.currentTarget)}
      />
      <p role="status">
        {terms && `${counted(rows.length, 'verified score')}, with the seed ${quote(terms.seed)}`}
      </p>
      {rows.length > 0 && <ScoreTable rows={rows} onWatch={watch} />}
      {refused.length > 0 && <h3>Not counted</h3>}
      {refused.map(({ file, finish, reason, recording }, index) => (
        <p key={index} class="refused">
          <span>
            <strong>{finish?.name ?? file}:</strong> {reason}
          </span>
          {recording && (
            <button aria-label={`Watch ${finish?.name ?? file}`} onClick={() => watch(recording)}>
              Watch
            </button>
          )}
        </p>
      ))}
      <p class="small-print">{WHAT_IT_PROVES}</p>
    </Dialog>
  );
}
