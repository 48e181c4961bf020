/** Links as docs/recordings.md describes them, with none of the product's code. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export function linkTo(content, page, kind = '#r=') {
  const bytes = content instanceof Uint8Array ? content : JSON.stringify(content);
  return page + kind + deflateRawSync(bytes).toString('base64url');
}

export const contentOf = (link) =>
  JSON.parse(inflateRawSync(Buffer.from(link.split('=').at(-1), 'base64url')));
