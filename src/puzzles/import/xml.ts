/** A workbook's XML, read as it streams by. Names lose their prefixes. */
import { Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

/** The attributes of each element at a place such as `sheets/sheet`. */
export function elements(xml: string | undefined, place: string): Attributes[] {
  const found: Attributes[] = [];
  scan(xml, String, (name, attributes, parent, decode) => {
    if (`${parent}/${name}` !== place) return;
    const pairs = Object.entries(attributes());
    found.push(
      Object.fromEntries(pairs.map(([key, text = '']) => [unprefixed(key), decode(text)])),
    );
  });
  return found;
}

/** `close` is given the text of a cell or a shared string, without its formula or pronunciation. */
export function scan(
  xml: string | undefined,
  close: (name: string, text: string) => unknown,
  open?: (
    name: string,
    attributes: () => Attributes,
    parent: string,
    decode: (text: string) => string,
  ) => void,
): void {
  if (xml === undefined) throw new Error('A part is missing.');
  const path: string[] = [];
  let text = '';
  const isText = (): boolean =>
    (path.at(-1) === 't' || path.at(-1) === 'v') && path.at(-2) !== 'rPh';
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const name = unprefixed(tag);
    if (name === 'c' || name === 'si') text = '';
    open?.(name, attributes, path.at(-1) ?? '', decode);
    path.push(name);
  });
  parser.on('text', (value, decode) => {
    if (isText()) text += decode(value).replace(/_x000[9AD]_/gi, ' ');
  });
  parser.on('cdata', (value) => {
    if (isText()) text += value;
  });
  parser.on('closeTag', () => close(path.pop() ?? '', text));
  parser.parse(xml);
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
