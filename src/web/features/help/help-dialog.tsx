import type { VNode } from 'preact';
import type { LoadedGame } from '../../games/card.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { SmallPrint } from '../../widgets/small-print.tsx';
import type { Host } from '../host.ts';

export function openHelp(host: Host, game: LoadedGame): void {
  host.openDialog(<HelpDialog {...game} />);
}

/** A game's own help, and then what holds for every game. */
function HelpDialog({ card, module }: LoadedGame): VNode {
  const odds = module.game.odds?.();
  return (
    <Dialog title={card.title} class="help">
      <module.Help />
      {odds && (
        <>
          <h3>The odds</h3>
          <ul>
            {odds.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
      <h3>Seeds and recordings</h3>
      <p>
        The seed decides all the luck: with the same seed and the same choices, a game always goes
        the same way. To play one, type it under New game in the menu.
      </p>
      <p>
        Every game is recorded from its start, and goes on from the same move when you come back.
        Undo takes back a move. Share makes a link for a friend to watch your game or to try your
        luck, and Save recording gives you it as a file. While you watch one, you can take over at
        any point.
      </p>
      <h3>Other ways to play</h3>
      <ul>
        <li>
          Tap or click the screen, or the buttons under it. <kbd>F2</kbd> changes the display.
        </li>
        <li>
          On a gamepad, the pad or the left stick moves the blue frame, A presses or holds, and B
          rubs out or goes back.
        </li>
        <li>
          A screen reader is told each result. <kbd>F4</kbd> reads out the whole screen, which is
          also under the controls as “The screen in words”.
        </li>
      </ul>
      <SmallPrint />
    </Dialog>
  );
}
