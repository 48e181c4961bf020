/** The machine drops keys that it is too busy for or does not know, and would then stake what is left. */
import { quote } from '../../../engine/errors.ts';
import type { Session } from '../../../engine/session.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { betFrom, LEAST_BET, MOST_BET } from '../../../games/slot/rules.ts';
import { LONGEST_BET } from '../../../games/slot/slot-machine.ts';
import { BREAK } from '../../../machines/sinclair/prompts.ts';
import type { Typist } from '../../player/input/input.ts';

const ADVICE = `Bet from ${LEAST_BET} to ${MOST_BET} dollars in whole cents, such as 3 or 2.50.`;

/** Sees that an entry is taken whole or not at all. */
export class BetTypist implements Typist {
  /** The end of the entry, which the machine is not ready for or cannot take. */
  private ahead = '';
  private wasReady = true;

  constructor(private readonly refuse: (reason: string) => void) {}

  key(key: string, session: Session): boolean {
    this.follow(session);
    const { input } = session.view() as SlotView;
    if (key === 'Enter') return this.enter(input, session);
    if (key === 'Escape' && !canBreak(session)) return this.rubOut(input, session);
    if (key === 'Escape') {
      this.ahead = '';
      return session.press(BREAK.id);
    }
    if (key === 'Backspace' && this.ahead === '') return session.key(key);
    if (key === 'Backspace') this.ahead = this.ahead.slice(0, -1);
    else if (key.length > 1 || key === ' ' || (key === '$' && input + this.ahead === ''))
      return false;
    else this.ahead += key === ',' ? '.' : key;
    this.follow(session);
    if (this.ahead !== '' && isReady(session))
      this.refuse(`${this.notABet(session)} Backspace rubs it out.`);
    return true;
  }

  follow(session: Session): void {
    // A Bet button has taken the entry's place.
    if (this.wasReady && !isReady(session)) this.ahead = '';
    this.wasReady = isReady(session);
    const hasRoom = (): boolean => (session.view() as SlotView).input.length < LONGEST_BET;
    while (this.ahead !== '' && hasRoom() && session.key(this.ahead.charAt(0)))
      this.ahead = this.ahead.slice(1);
  }

  private enter(input: string, session: Session): boolean {
    if (!isReady(session)) {
      if (this.ahead !== '')
        this.refuse('That bet was not taken, because the machine was still busy.');
      this.ahead = '';
      return false;
    }
    if (this.ahead !== '' || betFrom(input) === null) this.refuse(this.notABet(session));
    // With its line empty, the machine asks again.
    if (this.ahead !== '') this.rubOut(input, session);
    session.key('Enter');
    this.wasReady = isReady(session);
    return true;
  }

  /** Returns whether there was anything to rub out. */
  private rubOut(input: string, session: Session): boolean {
    const entry = input + this.ahead;
    this.ahead = '';
    for (let left = input.length; left > 0; left--) session.key('Backspace');
    return entry !== '';
  }

  private notABet(session: Session): string {
    const entry = (session.view() as SlotView).input + this.ahead;
    if (/^[a-z]{3}/i.test(entry) && canBreak(session))
      return `${quote(entry)} is not a bet. For a command, press BREAK (Esc) first.`;
    return entry === '' ? ADVICE : `${quote(entry)} is not a bet. ${ADVICE}`;
  }
}

function canBreak(session: Session): boolean {
  return session.controls().some(({ id }) => id === BREAK.id);
}

function isReady(session: Session): boolean {
  return session.typing().length > 0;
}
