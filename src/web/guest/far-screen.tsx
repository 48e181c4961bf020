/** The television, for a guest in another house. It is fetched when it is asked for. */
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sound } from '../../audio/sound.ts';
import type { GuestConnection } from '../../rooms/guest-connection.ts';
import { ScreenReceiver } from '../../rooms/screen.ts';
import { USUAL_SETTINGS } from '../player/settings.ts';
import { Speaker } from '../player/speaker.ts';
import { paintFrame } from '../widgets/frame-canvas.ts';

/** More than the games have. Each takes memory, and the host is a stranger. */
const MOST_SOUNDS = 100;

export function FarScreen({ line }: { line: GuestConnection }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const [receiver, speaker, leaving] = [
      new ScreenReceiver(),
      new Speaker(),
      new AbortController(),
    ];
    // The speaker knows a sound by its identity.
    const sounds = new Map<string, Sound>();
    speaker.setVolume(USUAL_SETTINGS.volume);
    speaker.wake();
    addEventListener('click', () => speaker.wake(), { signal: leaving.signal });
    line.onScreen = (packet) => {
      const received = receiver.receive(packet);
      line.guest.wantScreen(received ? 'yes' : 'from the start');
      if (received) paintFrame(canvas.current, received.frame);
      for (const cue of received?.cues ?? []) {
        const key = JSON.stringify(cue.sound);
        if (!sounds.has(key) && sounds.size < MOST_SOUNDS) sounds.set(key, cue.sound);
        const sound = sounds.get(key);
        if (sound && cue.kind === 'play') speaker.play(sound, 1);
        else if (sound) speaker.stop(sound);
      }
    };
    line.guest.wantScreen('from the start');
    return () => {
      line.onScreen = undefined;
      line.guest.wantScreen('no');
      leaving.abort();
      speaker.dispose();
    };
  }, [line]);
  return <canvas ref={canvas} width={320} height={200} role="img" aria-label="The host’s screen" />;
}
