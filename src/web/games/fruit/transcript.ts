import { counted } from '../../../engine/words.ts';
import { TRAIL_COINS } from '../../../games/fruit/rules.ts';
import { isOver } from '../../../games/fruit/scorecard.ts';
import type { FruitView } from '../../../games/fruit/view.ts';
import { amount, fruitName, winnings } from '../../../games/fruit/words.ts';
import type { Passage } from '../../player/narration.ts';

export function transcribe(view: unknown): Passage[] {
  const { reels, holdOffered, lastWin, credits, bank, purse, trail, scorecard } = view as FruitView;
  const line = reels.map(
    ({ fruit, held }, reel) =>
      `Reel ${reel + 1}: ${fruit ? fruitName(fruit) : 'spinning'}${held ? ', held' : ''}`,
  );
  const money = [
    ...(lastWin > 0 ? [`You won ${amount(lastWin)}`] : []),
    counted(credits, 'credit'),
    `${amount(bank)} in the bank`,
    `${amount(purse)} in the purse`,
    `${trail} of ${TRAIL_COINS} coins lit on the treasure trail`,
  ];
  const passages: Passage[] = [
    ['Reels', holdOffered ? [...line, 'You may hold'] : line],
    ['Money', money],
  ];
  if (!scorecard) return passages;
  return [[isOver({ scorecard }) ? 'Game over' : 'Score', [winnings(scorecard)]], ...passages];
}
