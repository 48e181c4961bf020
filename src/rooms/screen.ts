/** The television's picture and sound, for a guest who is not in front of it. */
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { areSameBytes } from '../engine/disk.ts';
import type { Cue } from '../engine/game.ts';
import { deflate, inflate } from '../engine/packing.ts';
import type { Frame } from '../framebuffer/surface.ts';
import { parsed, type Report } from './protocol.ts';

export const FRAMES_PER_SECOND = 25;

const [WIDTH, HEIGHT] = [320, 200];
const LARGEST_PACKET = 256 * 1024;
const NEWLINE = 10;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const Note = v.object({
  wave: v.picklist(['square', 'triangle', 'sine', 'noise', 'pulse']),
  start: upTo(20),
  seconds: upTo(5),
  hertz: upTo(48_000),
  slideTo: v.exactOptional(upTo(48_000)),
  volume: upTo(1),
  envelope: v.picklist(['flat', 'ring', 'stepped']),
});

/** A line of JSON. After it come the pixels, each XORed with the last picture's, if any has changed. */
const Heading = v.object({
  number: v.number(),
  isWhole: v.boolean(),
  palette: v.pipe(v.array(upTo(255)), v.length(48)),
  cues: v.pipe(
    v.array(
      v.object({
        kind: v.picklist(['play', 'stop']),
        sound: v.pipe(v.array(Note), v.maxLength(200)),
      }),
    ),
    v.maxLength(8),
  ),
});

export type SoundCue = Extract<Cue, { kind: 'play' | 'stop' }>;

export class ScreenSender {
  private readonly watchers = new Map<string, Report['screen']>();
  private pixels = new Uint8Array(WIDTH * HEIGHT);
  private palette = new Uint8Array();
  private cues: SoundCue[] = [];
  private number = 0;

  constructor(private readonly send: (guests: readonly string[], packet: Uint8Array) => void) {}

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  want(guest: string, screen: Report['screen']): void {
    if (screen === 'no') this.watchers.delete(guest);
    else if (screen === 'from the start' || !this.watchers.has(guest))
      this.watchers.set(guest, 'from the start');
  }

  hear(cue: Cue): void {
    if (this.isWatched && (cue.kind === 'play' || cue.kind === 'stop')) this.cues.push(cue);
  }

  /** Sends nothing while the picture stands still. */
  show({ pixels, palette }: Frame): void {
    const those = (screen: Report['screen']): string[] =>
      [...this.watchers].flatMap(([guest, wanted]) => (wanted === screen ? [guest] : []));
    const [following, starting] = [those('yes'), those('from the start')];
    const isStill = areSameBytes(pixels, this.pixels);
    const cues = this.cues.splice(0).slice(-8);
    const packet = (isWhole: boolean, body: Uint8Array): Uint8Array => {
      const heading = { number: this.number, isWhole, palette: [...palette], cues };
      return deflate(concatBytes(utf8ToBytes(`${JSON.stringify(heading)}\n`), body), 6);
    };
    if (!isStill || cues.length > 0 || !areSameBytes(palette, this.palette)) {
      this.number += 1;
      const changes = isStill ? new Uint8Array() : xor(pixels, this.pixels);
      if (following.length > 0) this.send(following, packet(false, changes));
      [this.pixels, this.palette] = [pixels.slice(), palette.slice()];
    }
    if (starting.length > 0) this.send(starting, packet(true, pixels));
    for (const guest of starting) this.watchers.set(guest, 'yes');
  }
}

export class ScreenReceiver {
  private pixels: Uint8Array = new Uint8Array(WIDTH * HEIGHT);
  private number = NaN;

  /** Nothing, if a packet has been missed, and so a whole picture is needed. */
  receive(packet: Uint8Array): { frame: Frame; cues: SoundCue[] } | undefined {
    const bytes = inflate(packet, LARGEST_PACKET);
    if (typeof bytes === 'string') return undefined;
    const start = bytes.indexOf(NEWLINE) + 1;
    const heading = parsed(Heading, new TextDecoder().decode(bytes.subarray(0, start)));
    if (!heading || !(heading.isWhole || heading.number === this.number + 1)) return undefined;
    const before = heading.isWhole ? new Uint8Array(WIDTH * HEIGHT) : this.pixels;
    [this.pixels, this.number] = [xor(before, bytes.subarray(start)), heading.number];
    const palette = Uint8Array.from(heading.palette);
    return {
      frame: { width: WIDTH, height: HEIGHT, pixels: this.pixels, palette },
      cues: heading.cues,
    };
  }
}

function xor(one: Uint8Array, other: Uint8Array): Uint8Array {
  const result = new Uint8Array(one.length);
  for (let index = 0; index < one.length; index++)
    result[index] = (one[index] ?? 0) ^ (other[index] ?? 0);
  return result;
}
