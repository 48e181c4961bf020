/** What My lists keeps besides the lists: whatever has been typed and is not yet in one. */
import * as v from 'valibot';
import type { Settings } from '../../../puzzles/import/report.ts';
import type { Setting } from '../../store/setting.ts';
import type { Store } from '../../store/store.ts';

const Draft = v.object({
  title: v.string(),
  text: v.string(),
  /** The answers to the importer's questions. */
  choices: v.custom<Settings>((value) => typeof value === 'object' && value !== null),
  /** By their text (and clue, for a second with that text), which outlasts a change of choices. */
  leftOut: v.array(v.string()),
});

export type Draft = v.InferOutput<typeof Draft>;

export const NO_DRAFT: Draft = { title: '', text: '', choices: {}, leftOut: [] };

const ListSettings = v.object({
  hidesAnswers: v.optional(v.boolean(), false),
  draft: v.optional(Draft, NO_DRAFT),
});

export function listSettingsOf(store: Store): Setting<v.InferOutput<typeof ListSettings>> {
  return store.setting('lists', ListSettings);
}
