/** A tape or a listing becomes a new session of BASIC, which keeps its own copy. */
import { MOST_BYTES } from '../../../machines/sinclair/cassette.ts';
import { LONGEST_LINE } from '../../../machines/sinclair/editor.ts';
import type { Workings } from '../../../machines/sinclair/workings.ts';
import { loadGame } from '../../games/cards.ts';
import { readUpTo } from '../../widgets/upload.ts';
import type { Host } from '../host.ts';

export async function openProgram(host: Host, file: File, isTape: boolean): Promise<void> {
  const stem = file.name.replace(/\.\w*$|[^\w-]/g, '').toUpperCase();
  const name = `${stem.slice(0, 8) || 'PROGRAM'}.${isTape ? 'TAP' : 'BAS'}`;
  const [game, bytes] = await Promise.all([loadGame('basic'), readUpTo(file, MOST_BYTES)]);
  await host.open({ kind: 'own', game, options: { file: name }, files: { [name]: bytes } });
}

export function openListing(host: Host, text: string): Promise<void> {
  return openProgram(host, new File([text], 'listing'), false);
}

/** One line that is pasted into the editor is typed there, and takes no program's place. Returns whether it was. */
export function typeIn(host: Host, text: string): boolean {
  const controller = host.controller.peek();
  const input = controller?.player.peek()?.input;
  const line = text.trim();
  if (!input?.prompt?.takes || input.prompt.typing.length === 0 || /[\r\n]/.test(line))
    return false;
  if (/^\d+ +[a-z]/i.test(line) && (controller?.run.workings() as Workings).lines.length === 0)
    return false;
  for (const key of line.slice(0, LONGEST_LINE)) input.key(key);
  return true;
}
