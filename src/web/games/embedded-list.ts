import type { EmbeddedGame } from './embedded.ts';

/** Fetches each game that the element offers. */
export const EMBEDDED = {
  fruit: () => import('./fruit/embedded.ts'),
  slot: () => import('./slot/embedded.ts'),
  wheel: () => import('./wheel/embedded.ts'),
} satisfies Record<string, () => Promise<{ embedded: EmbeddedGame }>>;

/** The one that plays the list in a link. */
export const LIST_GAME: keyof typeof EMBEDDED = 'wheel';
