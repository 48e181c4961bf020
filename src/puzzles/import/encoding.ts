/** jschardet is large, so this module is loaded only when needed. */
import { chardet } from 'jschardet';

/** From jschardet's names to TextDecoder's, where they differ. */
const LABELS: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  macroman: 'macintosh',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};
const ENCODINGS = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be windows-1250 windows-1251 windows-1252
  windows-1253 windows-1254 iso-8859-2 mac-roman cp932 cp949 gb18030`;

/** jschardet names none for a list that begins as another kind of file does, such as with BMW. */
const UNKNOWN = ['utf-8', 'windows-1252'];

/** The likeliest encoding, and each other that has at least half its confidence. */
export function encodingsOf(bytes: Uint8Array): string[] {
  const options = {
    maxBytes: bytes.length,
    ignoreThreshold: true,
    includeEncodings: ENCODINGS.split(/\s+/),
  };
  const found = chardet.detectAll(bytes, options);
  return found
    .filter(({ confidence }) => confidence * 2 >= (found[0]?.confidence ?? 0))
    .flatMap(({ encoding }) => encoding?.toLowerCase() ?? UNKNOWN)
    .map((name) => LABELS[name] ?? name);
}
