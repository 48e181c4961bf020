import { wheel } from '../../../games/wheel/game.ts';
import { fetched } from '../../widgets/fetched.ts';
import type { GamePage } from '../card.ts';
import {
  loadLists,
  loadNewGame,
  openDiskPanel,
  openPrinter,
  openTopTen,
  receive,
} from './dialogs.tsx';
import { DISK_RULES } from './disk/rules.ts';
import { followList } from './follow-list.ts';
import { feedPaper } from './paper.ts';
import { summarise } from './summary.ts';
import { transcribe } from './transcript.ts';
import './wheel.css';

export const page: GamePage = {
  game: wheel,
  loadNewGame,
  usualOptions: async (host) =>
    (await fetched('Wheel', import('./new-game/ways.ts'))).usualOptions(host),
  menu: {
    'My lists': async (host) => (await loadLists()).openLists(host),
    'Top ten': openTopTen,
    'Disk A:': openDiskPanel,
    Printer: openPrinter,
  },
  hasCountdown: true,
  diskRules: DISK_RULES,
  summarise,
  follow(run, host) {
    const followers = [feedPaper(run, host, () => openPrinter(host)), followList(run, host)];
    return () => followers.forEach((follow) => follow());
  },
  loadHelp: () => import('./help.tsx'),
  transcribe,
  receive,
  takeLink: async (text, host) => (await loadLists()).takeLink(text, host),
};
