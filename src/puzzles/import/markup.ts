/** What HTML, Markdown and flash-card programs put round the text in a cell. */
import { decodeHTMLStrict } from 'entities/decode';

const INLINE_TAG =
  /<\/?(?:[abisu]|em|strong|span|font|su[bp]|code|mark|small)(?: [^<>]{0,500}=[^<>]{0,500})?>|\[sound:[^[\]]*\]/gi;
const PARTING_TAG = /<\/?(?:br|div|p|img|hr|[uo]l|li|h\d)(?: ?\/| [^<>]{0,500}=[^<>]{0,500})?>/gi;
// eslint-disable-next-line no-control-regex -- A terminal's colours begin with Escape.
const COLOUR = /\x1b\[[\d;]*m/g;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
const BOLD_OR_HEADING = /(?<![\w*])\*\*(?=[\p{L}\d])|(?<=[^\s*])\*\*(?![\w*])|^(?:##+|:) /gu;
const EMPHASIS_OR_LINK =
  /(?<![\w*])([*`_])(\p{L}.{0,60}?[^\s*_])\1(?![\w*])|\[([^\]]{1,60})\]\([^\s()]*[./#]\S{1,300}\)/giu;

export function withoutMarkup(text: string): string {
  if (!/[<*`_[#:&]/.test(text)) return text;
  const bare = text
    .replace(COLOUR, '')
    .replace(INLINE_TAG, '')
    .replace(PARTING_TAG, ' ')
    .replace(CLOZE, '$1')
    .replace(BOLD_OR_HEADING, '')
    .replace(EMPHASIS_OR_LINK, '$2$3');
  return decodeHTMLStrict(bare).trim();
}
