/** Links in their first form, which can hold anything, made with none of the product's code. */
import { deflateRawSync } from 'node:zlib';

export function linkTo(content, page, kind = '#r=') {
  const bytes = content instanceof Uint8Array ? content : JSON.stringify(content);
  return page + kind + deflateRawSync(bytes).toString('base64url');
}
