/** What adding files did to disk A:, in words. */
import { counted } from '../../../engine/words.ts';
import { titleOf, type AddedList } from '../lists/library.ts';
import type { PlacedFile, MergeResult } from './merge-files.ts';

/** Any more are only counted. */
const MOST_NAMED = 4;

/** Those who use lists never see a file's name. */
export function reportOnLists(lists: readonly AddedList[]): string[] {
  const titles = (group: readonly AddedList[]): string =>
    some(
      group.map(({ list }) => `“${titleOf(list)}”`),
      'list',
    );
  const [added, known] = [lists.filter(isNew), lists.filter((each) => !isNew(each))];
  return [
    added.length > 0 && `Added ${titles(added)}.`,
    known.length > 0 && `You already have ${titles(known)}.`,
  ].filter((words) => words !== false);
}

export function reportOnFiles(
  { placed, scores, setAside }: MergeResult,
  hasScores: boolean,
): string[] {
  const files = (names: readonly string[]): string => some(names, 'file');
  const fresh = placed.filter(isNew);
  const damaged = fresh.filter(({ file }) => file.damaged);
  const sound = fresh.filter(({ file }) => !file.damaged);
  const added = sound.filter(({ file, name }) => file.name === name);
  const renamed = sound.filter(({ file, name }) => file.name !== name);
  const known = placed.filter((each) => !isNew(each));
  const areKeptAs = (kept: readonly PlacedFile[], many: string): string =>
    kept.length > MOST_NAMED ? many : listed(kept.map(nameOf));
  return [
    added.length > 0 && `Added ${files(added.map(nameOf))}.`,
    renamed.length > 0 &&
      `${files(renamed.map(({ file }) => file.name))} came in as ${areKeptAs(renamed, 'numbered copies')}, since the disk has ${renamed.length > 1 ? 'others of those names' : 'another of that name'}.`,
    damaged.length > 0 &&
      `${files(damaged.map(({ file }) => file.damaged ?? ''))} ${damaged.length > 1 ? 'are' : 'is'} damaged, and set aside as ${areKeptAs(damaged, '.BAD files')}.`,
    setAside !== undefined && `The disk’s own top ten was damaged, and is kept as ${setAside}.`,
    hasScores && `${scores > 0 ? counted(scores, 'score') : 'No new score'} joined the top ten.`,
    known.length > 0 &&
      `The disk already had ${fresh.length > 0 ? counted(known.length, 'other file') : files(known.map(nameOf))}.`,
  ].filter((words) => words !== false);
}

function some(names: readonly string[], thing: string): string {
  return names.length > MOST_NAMED ? counted(names.length, thing) : listed(names);
}

function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

function isNew(added: { isNew: boolean }): boolean {
  return added.isNew;
}

function nameOf({ name }: PlacedFile): string {
  return name;
}
