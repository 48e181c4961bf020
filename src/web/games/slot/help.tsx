import type { VNode } from 'preact';
import { KeyTable } from '../../widgets/key-table.tsx';
import { EditorHelp } from '../sinclair/help.tsx';

export function Help(): VNode {
  return (
    <>
      <h3>How to play</h3>
      <p>
        Type a bet from 1 to 5 and press Enter, or press a Bet button. Dollars and cents such as
        2.50 will do. You start with nothing, and the machine is happy to let you owe it.
      </p>
      <p>
        The diagonal pair of squares is the “seven”, and nothing pays without one on the first reel.
        The table beside the screen shows the rest. Pay no attention to YOU LOST and TRY YOUR LUCK:
        the program picks one at random, even before your first game.
      </p>
      <KeyTable
        keys={[
          ['0–9, .', 'Type a bet'],
          ['Backspace', 'Rub out'],
          ['Enter', 'Pull the handle'],
        ]}
      />
      <h3>Original and fixed rules</h3>
      <p>
        The program means to pay twice the bet for one seven, five times for two and twenty times
        for three. But its line 420 first throws out every spin in which another reel is as high as
        the first, and that includes every second seven. The original rules keep the mistake; the
        fixed rules pay as intended.
      </p>
      <h3>Break in, and mend it yourself</h3>
      <p>
        The game is a real BASIC program. On the Spectrum, press BREAK at the bet and the machine is
        yours. The menu opens any other program.
      </p>
      <EditorHelp />
      <h3>The original</h3>
      <p>
        A BASIC listing of some seventy lines, by an author whose name we do not know. Its
        description speaks of the Spectrum, but its habits are the ZX81’s, so you can play it on
        either: the luck is the same, and the symbols, speed and sound differ. The random numbers
        are the ones that the machines’ own RND gives. Inside shows our reconstruction of the
        listing as it runs, and saves it as a tape for a Spectrum.
      </p>
    </>
  );
}
