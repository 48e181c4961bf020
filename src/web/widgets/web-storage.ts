/** For the little that must be stored at once, or for one tab alone. A browser may refuse both. */
import * as v from 'valibot';

type Area = 'localStorage' | 'sessionStorage';

export function storedIn<Value>(
  area: Area,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(window[area].getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** With no value, it removes the key. */
export function storeIn(area: Area, key: string, value?: unknown): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    // Play goes on, and only a reload would lose anything.
  }
}
