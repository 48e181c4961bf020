/** The games that the page offers, each exported under its id. */
export { fruit } from './fruit/card.ts';
export { slot } from './slot/card.ts';
export { wheel } from './wheel/card.ts';
