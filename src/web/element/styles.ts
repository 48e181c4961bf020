import deck from '../player/deck.css?inline';
import player from '../player/player.css?inline';
import base from '../widgets/base.css?inline';
import { sheetOf } from '../widgets/sheet.ts';
import timeline from '../widgets/timeline.css?inline';
import widgets from '../widgets/widgets.css?inline';
import contents from './contents.css?inline';

/** Gives a shadow root the page's own styles. */
export function adoptStyles(root: ShadowRoot): void {
  const shared = sheetOf([base, widgets, timeline, player, deck, contents].join('\n'));
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, shared];
}
