import { wheel } from '../../../games/wheel/game.ts';
import type { GamePage } from '../card.ts';
import { openFile } from './dialogs.tsx';
import { Panel } from './panel.tsx';
import { transcribe } from './transcript.ts';
import './wheel.css';

export const page: GamePage = {
  game: wheel,
  choices: {
    start: { label: 'Start in', values: { wheel: 'Game', shell: 'Shell', desktop: 'Desktop' } },
    rivals: { label: 'Rivals', values: { none: 'None', easy: 'Easy', hard: 'Hard' } },
  },
  Panel,
  loadHelp: () => import('./help.tsx'),
  transcribe,
  openFile,
  challengeOptions: { start: 'wheel' },
};
