import { fruit } from '../../../games/fruit/game.ts';
import type { GamePage } from '../card.ts';
import { Help } from './help.tsx';
import { transcribe } from './transcript.ts';
import './fruit.css';

export const page: GamePage = { game: fruit, Help, transcribe };
