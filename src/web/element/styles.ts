import deck from '../player/deck.css?inline';
import player from '../player/player.css?inline';
import base from '../widgets/base.css?inline';
import timeline from '../widgets/timeline.css?inline';
import widgets from '../widgets/widgets.css?inline';
import contents from './contents.css?inline';
import { sheetOf } from './sheet.ts';

/** Gives a shadow root the page's own styles, and returns a way to set those of the game on show. */
export function adoptStyles(root: ShadowRoot): (styles: string) => void {
  const game = sheetOf('');
  const shared = sheetOf([base, widgets, timeline, player, deck].join('\n'));
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, shared, game, sheetOf(contents)];
  let adopted = '';
  return (styles) => {
    if (styles !== adopted) game.replaceSync((adopted = styles));
  };
}
