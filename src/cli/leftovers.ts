import { readdirSync } from 'node:fs';
import { range } from '../engine/lists.ts';
import { numberedStem } from '../puzzles/files.ts';
import { someOf } from './import-report.ts';

/**
 * What an earlier import of a longer list left in the folder. A .PUZ whose .PZ is being replaced is
 * outdated. A numbered file might be another list's, so it is only named.
 */
export function leftoversIn(
  folder: string,
  listName: string,
  written: readonly string[],
  force = false,
): { outdated: string[]; notes: string[] } {
  const fresh = new Set(written);
  const present = readdirSync(folder);
  const replaced = present.filter((name) => force && fresh.has(name));
  const isList = written.some((name) => name.endsWith('.LST'));
  const others = present.filter(
    (name) => !fresh.has(name) && name.endsWith('.LST') === isList && isOf(listName, name),
  );
  const outdated = others.filter((name) => replaced.includes(name.replace(/PUZ$/, 'PZ')));
  const kept = others.filter((name) => !outdated.includes(name)).sort();
  const notes = outdated.map((name) => `Removed ${name}, which had the old puzzles.`);
  if (kept.length > 0) notes.push(`Left ${someOf(kept)} in the folder, but not from this import.`);
  return { outdated, notes };
}

function isOf(listName: string, file: string): boolean {
  const [, stem] = /^(\w+)\.(?:PU?Z|LST)$/.exec(file) ?? [];
  const numbers = /\d*$/.exec(stem ?? '')?.[0] ?? '';
  return range(numbers.length + 1).some(
    (digits) => stem === numberedStem(listName, numbers.slice(numbers.length - digits)),
  );
}
