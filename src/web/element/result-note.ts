import { finishOf } from '../../contests/finish.ts';
import { recordingToResult } from '../../contests/terms.ts';
import type { Result } from '../../engine/game.ts';
import type { SessionHost } from '../session/controller.ts';
import { loadLinks } from '../session/launch.ts';
import type { PlayController } from '../session/play-controller.ts';
import type { Note } from '../widgets/notes.ts';

/** The end of a contest that came by a link. It has a topic, so that it outlasts the next move. */
export function resultNote(
  host: SessionHost,
  playing: PlayController,
  { score }: Result,
  siteUrl: string,
): Note | undefined {
  const { game, link, contestId } = playing;
  const words = `You scored ${game.module.game.formatScore?.(score) ?? score}.`;
  if (link.rival) {
    const { recording, finish } = link.rival;
    const run = (): Promise<void> => host.open({ kind: 'replay', game, recording });
    const theirs = `${finish.name} scored ${finish.shown}.`;
    return {
      topic: 'result',
      words: `${words} ${theirs}`,
      action: { label: 'Watch their game', run },
    };
  }
  const run = async (): Promise<void> => {
    const { messageOf, send } = await loadLinks();
    const recording = recordingToResult(playing.run);
    const finish = finishOf(game.module.game, recording, 'My result');
    const message = messageOf(playing, { recording, finish }, siteUrl);
    const outcome = message ? await send(message) : 'failed';
    if (outcome === 'copied') host.notes.add({ words: 'Copied. Paste it into a chat.' });
    if (outcome === 'failed') host.notes.add({ words: 'The result cannot be copied from here.' });
  };
  const isSet = contestId !== undefined && link.fragment !== undefined;
  return isSet ? { topic: 'result', words, action: { label: 'Share result', run } } : undefined;
}
