import { useLayoutEffect, useState } from 'preact/hooks';
import { lazy } from './lazy.ts';
import type { Notes } from './notes.ts';

/** A module, once a component's first render has fetched it. A failure becomes a note. */
export function useModule<Module>(
  what: string,
  load: () => Promise<Module>,
  notes: Notes,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useLayoutEffect(() => void notes.attempt(() => lazy(what, load()).then(setModule)), []);
  return module;
}
