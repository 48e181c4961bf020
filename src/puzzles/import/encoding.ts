import { chardet } from 'jschardet';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const LATIN = ['windows-1250', 'windows-1252', 'windows-1254', 'iso-8859-2'];

/** As a WHATWG label. jschardet is large, so this module is loaded only when needed. */
export function encodingOf(bytes: Uint8Array): string {
  const options = { maxBytes: bytes.length, includeEncodings: [...UNICODE, ...LATIN] };
  return (chardet.detect(bytes, options).encoding ?? 'ascii').replace(/-SIG$|-(?=[lb]e$)/, '');
}
