import type { VNode } from 'preact';
import { FRUITS, prize } from '../../../games/fruit/rules.ts';
import { amount, fruitName } from '../../../games/fruit/words.ts';
import { KeyTable } from '../../widgets/key-table.tsx';

export function Help(): VNode {
  return (
    <>
      <h3>How to play</h3>
      <ol>
        <li>Press a coin under the purse. Each 10p buys one game.</li>
        <li>
          Press START. Three of a fruit pay by the chart, and any two pay half. Wins go to the bank,
          and each whole pound lights a coin on the treasure trail.
        </li>
        <li>When the HOLD buttons light, you may keep any reels still for the next game.</li>
        <li>
          COLLECT moves the bank to your purse and puts out the trail. With no credit left, a
          flashing START takes 10p from the bank instead.
        </li>
        <li>Out of money? REFILL puts another £5 in the purse.</li>
      </ol>
      <p>
        New game also offers a fixed number of games, already paid for. Your score is all that you
        win in them, collected or not. Each lights a lamp: blue for a win of up to 20p, green for
        more, and yellow for £1 or more.
      </p>
      <KeyTable
        keys={[
          ['T', 'Insert 10p'],
          ['P', 'Insert £1'],
          ['Space, Enter', 'Start'],
          ['1, 2, 3', 'Hold or free a reel'],
          ['C', 'Collect'],
          ['R', 'Refill the purse'],
        ]}
      />
      <h3>The chart</h3>
      <table>
        <thead>
          <tr>
            <th>Fruit</th>
            <th>Three</th>
            <th>Two</th>
          </tr>
        </thead>
        <tbody>
          {FRUITS.toReversed().map((fruit) => (
            <tr key={fruit}>
              <td>{fruitName(fruit)}</td>
              <td>{amount(prize(fruit, 3))}</td>
              <td>{amount(prize(fruit, 2))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>The original</h3>
      <p>
        A British pub machine, made by an author whose name we do not know and, to judge by its
        description, in the game maker Klik &amp; Play. To make it fast enough, each reel was drawn
        ahead of time as 32 frames, and it has 32 here too: Inside shows them at work. The chart and
        the strips are the original’s; the art and sounds are ours.
      </p>
    </>
  );
}
