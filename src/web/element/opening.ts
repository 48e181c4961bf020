/** From an element's attributes to what it shows. */
import { InputError, oneOf, quote } from '../../engine/errors.ts';
import { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import { survey, type Survey } from '../../engine/survey.ts';
import { isLink } from '../../formats/link-text.ts';
import { EMBEDDED } from '../games/embedded-list.ts';
import type { EmbeddedGame } from '../games/embedded.ts';
import { drawSeed } from '../games/seeds.ts';
import { fetched } from '../widgets/fetched.ts';

export interface Playing {
  kind: 'playing';
  embedded: EmbeddedGame;
  run: Run;
}

export interface Watching {
  kind: 'watching';
  embedded: EmbeddedGame;
  run: Run;
  playback: Playback;
  recording: Recording;
  survey: Survey;
}

export type Showing = Playing | Watching;

/** Gives an attribute's value. An empty one counts as absent. */
export type Attribute = (name: string) => string | undefined;

const IDS = Object.keys(EMBEDDED) as (keyof typeof EMBEDDED)[];

export async function open(attribute: Attribute): Promise<Showing> {
  const source = attribute('recording');
  if (source) return openRecording(await recordingAt(source));
  const id = attribute('game');
  if (!id) throw new InputError(`Give this element a game (${IDS.join(', ')}) or a recording.`);
  const embedded = await loadGame(id);
  const names = Object.keys(embedded.game.options);
  const options = Object.fromEntries(names.map((name) => [name, attribute(name)]));
  return begin(embedded, { seed: attribute('seed'), options });
}

export function begin(
  embedded: EmbeddedGame,
  { seed = drawSeed(), options }: { seed?: string; options?: object },
): Playing {
  return { kind: 'playing', embedded, run: new Run(embedded.game, { seed, options }) };
}

/** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
export function watchFrom(watched: Omit<Watching, 'run' | 'playback'>, tick: number): Watching {
  const playback = new Playback(watched.embedded.game, watched.recording);
  playback.advanceTo(tick);
  return { ...watched, playback, run: playback.run };
}

async function loadGame(id: string): Promise<EmbeddedGame> {
  return (await fetched('The game', EMBEDDED[oneOf('game', id, IDS)]())).embedded;
}

/** It is verified whole before it is shown. One with no moves is a game to play. */
async function openRecording(recording: Recording): Promise<Showing> {
  const embedded = await loadGame(recording.game);
  const found = survey(embedded.game, recording);
  const watching = watchFrom({ kind: 'watching', embedded, recording, survey: found }, 0);
  return recording.moves.length > 0 ? watching : { kind: 'playing', embedded, run: watching.run };
}

async function recordingAt(source: string): Promise<Recording> {
  const [{ readRecordingOrLink }, bytes] = await Promise.all([
    fetched('The recording’s reader', import('../../formats/link.ts')),
    isLink(source) ? new TextEncoder().encode(source) : download(source),
  ]);
  return readRecordingOrLink(bytes);
}

async function download(address: string): Promise<Uint8Array> {
  const refuse = (reason: string): never => {
    throw new InputError(`The recording ${quote(address)} could not be fetched: ${reason}.`);
  };
  const unreachable = (): never => refuse('there is no connection, or this page may not read it');
  const response = await fetch(address).catch(unreachable);
  if (!response.ok) refuse(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}
