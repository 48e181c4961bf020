/** What Markdown and flash-card programs put round the text in a cell. */
import { decode } from 'saxen';

const BOLD_OR_HEADING = /(?<![\w*])\*\*|\*\*(?![\w*])|^(?:##+|:) /g;
const EMPHASIS_OR_LINK =
  /(?<!\w)([*`_])(\p{L}.{1,60}?\S)\1(?!\w)|\[([^\]]{1,60})\]\(http\S{1,300}\)/gu;
const INLINE_TAG = /<\/?(?:[biu]|em|strong|span|font)(?: [^<>]*)?>|\[sound:[^[\]]*\]/g;
const PARTING_TAG = /<\/?(?:br|div|p|img)(?:[ /][^<>]*)?>/g;

export function withoutMarkdown(text: string): string {
  if (!/[*`_[#:&]/.test(text)) return text;
  return text
    .replace(BOLD_OR_HEADING, '')
    .replace(EMPHASIS_OR_LINK, '$2$3')
    .replace(/&#?\w+;/g, (entity) => (entity === '&nbsp;' ? ' ' : decode(entity)))
    .trim();
}

export function withoutHtml(text: string): string {
  return !/[<[]/.test(text) ? text : text.replace(INLINE_TAG, '').replace(PARTING_TAG, ' ');
}
