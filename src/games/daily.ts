/** The games that have a daily deal, each exported under its id. */
export { dealOn as fruit } from './fruit/daily.ts';
export { dealOn as wheel } from './wheel/daily.ts';
