import { fruit } from '../../../games/fruit/game.ts';
import type { GamePage } from '../card.ts';
import { Help } from './help.tsx';

export const page: GamePage = { game: fruit, Help };
