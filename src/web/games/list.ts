import type { Card } from './card.ts';
import { fruit } from './fruit/card.ts';
import { slot } from './slot/card.ts';
import { wheel } from './wheel/card.ts';

/** The games that the page offers, in the chooser's order. */
export const CARDS: readonly Card[] = [wheel, fruit, slot];
