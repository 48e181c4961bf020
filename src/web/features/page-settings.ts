import * as v from 'valibot';
import { MODE_NAMES } from '../display/modes.ts';
import { USUAL_SETTINGS } from '../player/settings.ts';
import type { Setting } from '../store/setting.ts';
import type { Store } from '../store/store.ts';

const PageSettings = v.object({
  volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), USUAL_SETTINGS.volume),
  muted: v.optional(v.boolean(), false),
  holdsCountdown: v.optional(v.boolean(), false),
  /** The display mode that was last chosen for each game. */
  displays: v.optional(v.record(v.string(), v.picklist(MODE_NAMES)), {}),
});

export type PageSettings = v.InferOutput<typeof PageSettings>;

export function pageSettingsOf(store: Store): Setting<PageSettings> {
  return store.setting('page', PageSettings);
}
