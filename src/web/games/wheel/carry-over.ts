/**
 * A run cannot change its disk and still replay. So when disk A: changes under the desktop, the shell
 * or the editor, a new run is begun on it, and is brought to the same place by ordinary moves.
 */
import type { Files } from '../../../engine/disk.ts';
import { ifValid } from '../../../engine/errors.ts';
import { Run } from '../../../engine/run.ts';
import { sessionOf, type Session } from '../../../engine/session.ts';
import { wheel } from '../../../games/wheel/game.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import { readPuzzleFile } from '../../../puzzles/file.ts';
import { COLUMNS } from '../../../puzzles/puzzle.ts';

/** What is in the editor and not yet in its file. */
interface Draft {
  file: string;
  /** Nothing, for a puzzle that is to be added. */
  number: number | undefined;
  /** Each square that was changed, and what it now has. */
  changes: [square: number, character: string][];
  cursor: number;
  /** As far as it has been typed, once F10 has been pressed. */
  category: string | undefined;
}

export function carryOver(run: Run, disk: Files): Run | undefined {
  const { screen, alert } = run.view() as WheelView;
  const draft = draftIn(run);
  const start = draft ? 'shell' : screen;
  if (!run.prompt || alert !== null || (start !== 'shell' && start !== 'desktop')) return undefined;
  const { file = '', ...others } = run.options;
  const options = { ...others, start, ...(file in disk && { file }) };
  const fresh = new Run(wheel, { seed: run.seed, options, disk });
  return !draft || retype(sessionOf(fresh), draft) ? fresh : undefined;
}

export function hasHalfTypedPuzzle(run: Run): boolean {
  return !!draftIn(run)?.changes.length;
}

function draftIn(run: Run): Draft | undefined {
  const { screen, file, number, board, cursor, input } = run.view() as WheelView;
  if (screen !== 'edit' || !file || !number || !board || !cursor) return undefined;
  const command = run.moves.findLast(([, action]) => !action.startsWith('key:'))?.[1];
  // After F1, the field has a puzzle's number.
  if (input !== null && command !== 'f10') return undefined;
  const saved = puzzlesIn(run.disk.files()[file])?.[number - 1];
  const changes = Array.from(board.join(''), (character, square): [number, string] => [
    square,
    character,
  ]).filter(([square, character]) => character !== (saved?.[square] ?? ' '));
  return {
    file,
    number: saved === undefined ? undefined : number,
    changes,
    cursor: cursor.row * COLUMNS + cursor.column,
    category: input ?? undefined,
  };
}

/** Returns false if the file, as it now is, has no place for the draft. */
function retype(session: Session<WheelView>, draft: Draft): boolean {
  const press = (id: string): boolean => (session.settle(), session.press(id));
  const type = (keys: Iterable<string>): void => {
    for (const key of keys) {
      session.settle();
      session.key(key);
    }
  };
  const goTo = (square: number): boolean =>
    press(`square:${Math.floor(square / COLUMNS)},${square % COLUMNS}`);

  press('file-edit');
  type(draft.file);
  press('ok');
  if (draft.number) type(['F1', ...Array.from(String(draft.number)), 'Enter']);
  session.settle();
  const { screen, number } = session.view();
  const count = puzzlesIn(session.disk()[draft.file])?.length ?? 0;
  if (screen !== 'edit' || number !== (draft.number ?? count + 1)) return false;

  for (const [square, character] of draft.changes) {
    goTo(square);
    type([character === ' ' ? 'Delete' : character]);
  }
  goTo(draft.cursor);
  if (draft.category === undefined) return true;
  press('f10');
  type([
    ...Array.from(session.view().input ?? '', () => 'Backspace'),
    ...Array.from(draft.category),
  ]);
  return true;
}

function puzzlesIn(bytes: Uint8Array | undefined): string[] | undefined {
  return bytes && ifValid(() => readPuzzleFile(bytes).puzzles.map(({ squares }) => squares));
}
