/** The ways into the features. The site fetches them together, when the first is wanted. */
export { saveEverything } from './backup/save.ts';
export { openDesktop } from './disk/desktop.ts';
export { openDiskPanel } from './disk/disk-panel.tsx';
export { openTopTen } from './disk/top-ten.tsx';
export { openExport } from './export/open-export.tsx';
export { openHelp } from './help/help-dialog.tsx';
export { keepSharedList, offerSharedList, openLists } from './lists/open-lists.tsx';
export { openNewGame, playAsUsual } from './new-game/open-new-game.tsx';
export { openFiles, openPasted } from './open-file/open-files.ts';
export { openPrinter } from './printer/printer.tsx';
export { openRecent } from './recent/recent-dialog.tsx';
export { openPastDays } from './results/past-days.tsx';
export { openResult } from './results/result-dialog.tsx';
export { openResults } from './results/results-dialog.tsx';
export { keepSetList, listFinder } from './results/set-lists.ts';
export { askWhoPlays, handOver } from './results/who-plays.tsx';
export { saveRecording } from './sharing/recording-file.ts';
export { openShare } from './sharing/share-dialog.tsx';
