/** The games that the library and the command line offer, each exported under its id. */
export { basic } from './basic/game.ts';
export { fruit } from './fruit/game.ts';
export { slot } from './slot/game.ts';
export { wheel } from './wheel/game.ts';
export { tossUp as 'toss-up' } from './wheel/toss-up/game.ts';
