import type { Game } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import { linkTo } from '../../../formats/link.ts';

/** The HTML that puts a recording, or the game that an address's query deals, on any page. */
export function embedLines(
  game: Game,
  shown: Recording | string,
  display: string,
  pageUrl: string,
): string {
  const parameters: [string, string][] =
    typeof shown === 'string'
      ? [...new URLSearchParams(shown)]
      : [['recording', new URL(linkTo(game, shown, pageUrl)).hash]];
  const attributes = [...parameters, ['display', display] as const].map(
    ([name, value]) => ` ${name}=${quoted(value)}`,
  );
  return [
    `<script type="module" src=${quoted(new URL('element.js', pageUrl).href)}></script>`,
    `<reels-and-wheels${attributes.join('')}></reels-and-wheels>`,
  ].join('\n');
}

function quoted(value: string): string {
  return `"${value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}
