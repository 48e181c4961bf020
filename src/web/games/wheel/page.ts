import { wheel } from '../../../games/wheel/game.ts';
import type { GamePage } from '../card.ts';
import { openDiskPanel, openImporter, openPrinter, openTopTen, receive } from './dialogs.tsx';
import { DISK_RULES } from './disk/rules.ts';
import { feedPaper } from './paper.ts';
import { summarise } from './summary.ts';
import { transcribe } from './transcript.ts';
import './wheel.css';

export const page: GamePage = {
  game: wheel,
  choices: {
    start: { label: 'Start in', values: { wheel: 'Game', shell: 'Shell', desktop: 'Desktop' } },
    rivals: { label: 'Rivals', values: { none: 'None', easy: 'Easy', hard: 'Hard' } },
    file: { label: 'Puzzles', values: { '': 'Choose in the game' } },
  },
  menu: {
    'Your own puzzles': openImporter,
    'Top ten': openTopTen,
    'Disk A:': openDiskPanel,
    Printer: openPrinter,
  },
  hasCountdown: true,
  diskRules: DISK_RULES,
  summarise,
  follow: (run, host) => feedPaper(run, host, () => openPrinter(host)),
  loadHelp: () => import('./help.tsx'),
  transcribe,
  receive,
  challengeOptions: { start: 'wheel' },
};
