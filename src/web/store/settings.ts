import * as v from 'valibot';

export interface Settings<Display extends string> {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  /** Whether a countdown waits for the player to start it. */
  holdsCountdown: boolean;
  /** The display mode last chosen for each game. */
  displays: Partial<Record<string, Display>>;
}

export function settingsSchema<Display extends string>(
  displays: readonly Display[],
): v.GenericSchema<unknown, Settings<Display>> {
  return v.object({
    volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
    muted: v.optional(v.boolean(), false),
    holdsCountdown: v.optional(v.boolean(), false),
    displays: v.optional(v.record(v.string(), v.picklist(displays)), {}),
  });
}
