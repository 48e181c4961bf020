/** An element's attributes stand for an address, with `recording` for its link. */
import { InputError, quote } from '../../engine/errors.ts';
import type { Progress } from '../../engine/work.ts';
import { CONTEST_FRAGMENT, FRAGMENT, isLink, LIST_FRAGMENT } from '../../formats/link-text.ts';
import { CARDS } from '../games/cards.ts';
import { parseAddress, queryIn } from '../session/address.ts';
import { launchRecording, loadLinks, resolveLaunch, type Launch } from '../session/launch.ts';

/** Gives an attribute's value. An empty one counts as absent. */
export type Attribute = (name: string) => string | undefined;

export async function launchOf(attribute: Attribute, progress: Progress): Promise<Launch> {
  const link = attribute('recording') ?? '';
  const query = queryIn(link);
  if (link && !query && !isLink(link, [FRAGMENT, CONTEST_FRAGMENT, LIST_FRAGMENT])) {
    const [{ readRecordingFile }, bytes] = await Promise.all([loadLinks(), fetchFile(link)]);
    return launchRecording(await readRecordingFile(bytes, undefined, progress));
  }
  // A link's own seed and options apply wherever the element has none.
  const own = parseAddress(query ?? '');
  const isList = isLink(link, [LIST_FRAGMENT]);
  const parameter: Attribute = (name) =>
    isList && name === 'game' ? 'wheel' : (attribute(name) ?? own.parameter(name));
  const launch = await resolveLaunch({ parameter, link }, { progress });
  if (launch.kind !== 'none') return launch;
  const ids = CARDS.map(({ id }) => id).sort();
  throw new InputError(`Give this element a game (${ids.join(', ')}) or a recording.`);
}

async function fetchFile(address: string): Promise<Uint8Array> {
  const refuse = (reason: string): never => {
    throw new InputError(`The recording ${quote(address)} could not be fetched: ${reason}.`);
  };
  const unreachable = (): never => refuse('there is no connection, or this page may not read it');
  const response = await fetch(address).catch(unreachable);
  if (!response.ok) refuse(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}
