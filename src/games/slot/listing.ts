/** Our reconstruction of the program, in Sinclair BASIC. */
import source from '../../../assets/slot/listing.bas?raw';
import type { BasicLine } from '../../machines/sinclair/basic.ts';
import type { Rules } from './rules.ts';

/** The part of line 420 that throws away a second seven. */
export const MISTAKE = ' OR X<=Y OR X<=Z';

export function listingFor(rules: Rules): BasicLine[] {
  const text = rules === 'fixed' ? source.replace(MISTAKE, '') : source;
  return [...text.matchAll(/^(\d+) (.*)$/gm)].map(([, number, statements = '']) => ({
    number: Number(number),
    text: statements,
  }));
}
