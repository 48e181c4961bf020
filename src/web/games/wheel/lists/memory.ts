/** What My lists keeps besides the lists: whatever has been typed and is not yet in one. */
import * as v from 'valibot';
import type { Choices } from '../../../../puzzles/import/report.ts';
import type { Kept } from '../../../store/kept.ts';
import type { Host } from '../../card.ts';

const Draft = v.object({
  title: v.string(),
  text: v.string(),
  choices: v.custom<Choices>((value) => typeof value === 'object' && value !== null),
  /** By their text, which outlasts a change of choices. */
  leftOut: v.array(v.string()),
});

const Row = v.object({ at: v.number(), text: v.string(), category: v.string(), clue: v.string() });

export type Draft = v.InferOutput<typeof Draft>;

export const NO_DRAFT: Draft = { title: '', text: '', choices: {}, leftOut: [] };

const Memory = v.object({
  hidesAnswers: v.optional(v.boolean(), false),
  draft: v.optional(Draft, NO_DRAFT),
  /** The seed of each list's contest, by the file's name. */
  contests: v.optional(v.record(v.string(), v.string()), {}),
  /** The editor's rows that cannot be in a file as they are, by the file's name. */
  unfinished: v.optional(v.record(v.string(), v.array(Row)), {}),
});

export function memoryOf({ store }: Host): Kept<v.InferOutput<typeof Memory>> {
  return store.kept('lists', Memory);
}
