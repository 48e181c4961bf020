import { fruit } from '../../../games/fruit/game.ts';
import type { GamePage } from '../card.ts';
import { transcribe } from './transcript.ts';
import './fruit.css';

export const page: GamePage = { game: fruit, loadHelp: () => import('./help.tsx'), transcribe };
