import { BREAK } from '../../../../machines/sinclair/prompts.ts';
import type { InsideProps } from '../../inside.ts';

/** Brings a line down, breaking into the program if need be. There is no such thing in a replay. */
export function editLine({
  host,
  player,
  source,
}: InsideProps): ((line: number) => void) | undefined {
  if (source.playback) return undefined;
  return (line) => {
    player.input.press(BREAK.id);
    if (!player.input.press(`edit:${line}`)) {
      host.notify({ words: 'The machine is busy. Try again when it stops.' });
      return;
    }
    // Where the keys are on screen, Inside is in their place.
    if (host.isInsideOpen && matchMedia('(pointer: coarse)').matches)
      host.isInsideOpen.value = false;
    player.focus();
  };
}
