/** A recording or a list in the fragment of the page's URL. See docs/recordings.md. */
import { identityIn } from '../contests/identity.ts';
import { digestOf } from '../engine/digest.ts';
import { DivergenceError, ifValid, InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { defaultOf } from '../engine/options.ts';
import type { Unpacked } from '../engine/packing.ts';
import { checked, playingThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import { atOnce, slowly, type Progress, type Work } from '../engine/work.ts';
import { fingerprintOf } from '../puzzles/fingerprint.ts';
import { LARGEST_LIST_FILE, readList, type List } from '../puzzles/list.ts';
import { DIGEST_BYTES, readContent, writeContent, type LinkContent } from './link-content.ts';
import { diskFrom, linkedDisk, MissingListError, type FindList } from './link-files.ts';
import { contentOf, lettersOf, MARK } from './link-letters.ts';
import { FRAGMENT, isLink, linksIn, LIST_FRAGMENT, type Fragment } from './link-text.ts';
import { withRoundWaits } from './link-waits.ts';
import { oldContentOf, oldRecordingIn } from './old-link.ts';
import { LARGEST_FILE, readRecording } from './recording-file.ts';
import { shareable } from './shareable.ts';

export { isLink, LARGEST_FILE, MissingListError, type FindList };

/** Throws an `InputError` for an id that it does not know. */
export type FindGame = (id: string) => Game | Promise<Game>;

export interface LinkSettings {
  kind?: Fragment;
  /** Leaves out the list that the game was dealt from, which its reader must then have. */
  listByFingerprint?: boolean;
}

/** The longest that is worth offering. Longer links are still made and read. */
export const LONGEST_LINK = 8000;

const DAMAGED = 'The link is cut short or damaged: ask for it again, or for the recording file.';
const DAMAGED_LIST = 'The link is cut short or damaged: ask for it again, or for the list’s file.';

export function linkTo(
  game: Game,
  recording: Recording,
  pageUrl: string,
  settings?: LinkSettings,
): string {
  return withFragment(pageUrl, atOnce(fragmentFor(game, recording, settings)));
}

/** It holds no more than `shareable` leaves. Throws if the recording does not verify. */
export function* fragmentFor(
  game: Game,
  recording: Recording,
  { kind = FRAGMENT, listByFingerprint = false }: LinkSettings = {},
): Work<string> {
  const shared = yield* shareable(game, recording);
  const { rounded, run } = yield* withRoundWaits(game, shared);
  const chosen = Object.entries(run.options).filter(
    ([name, value]) => value !== defaultOf(game.options[name] ?? []),
  );
  const named = listByFingerprint ? run.dealt()?.file : undefined;
  const content = writeContent({
    draft: { ...rounded, options: Object.fromEntries(chosen), id: identityIn(run, shared) },
    ...linkedDisk(shared.disk ?? {}, run.disk.startingFiles(), named),
    digest: digestOfChecks(rounded),
  });
  return kind + lettersOf(content);
}

export function linkToList(file: Uint8Array, pageUrl: string): string {
  return withFragment(pageUrl, LIST_FRAGMENT + lettersOf(file));
}

/** Of several in one text, the last. */
export async function readLink(
  text: string,
  findGame: FindGame,
  findList?: FindList,
  progress?: Progress,
): Promise<Recording> {
  const link = linksIn(text).at(-1);
  if (link === undefined) {
    throw new InputError(`The link is cut short or holds no recording: it has no ${FRAGMENT}.`);
  }
  const bytes = unpacked(link, LARGEST_FILE);
  if (bytes === 'damaged') throw new InputError(DAMAGED);
  if (bytes === 'too large') {
    throw new InputError("The link's recording is too large: the limit is 32 MB.");
  }
  const content = isOld(link) ? oldRecordingIn(bytes) : readContent(bytes);
  if (!content) throw new InputError(DAMAGED);
  if (!('draft' in content)) return content;
  return replayed(
    await findGame(content.draft.game),
    content,
    withListsIn(text, findList),
    progress,
  );
}

export function readListLink(text: string): List {
  const file = unpacked(linksIn(text, [LIST_FRAGMENT]).at(-1) ?? '', LARGEST_LIST_FILE);
  if (file === 'too large')
    throw new InputError("The link's list is too large: the limit is 4 MB.");
  if (file === 'damaged' || file.length === 0) throw new InputError(DAMAGED_LIST);
  return readList(file);
}

/** A file's bytes, of which a host need read no more than one past `LARGEST_FILE`. */
export async function readRecordingOrLink(
  bytes: Uint8Array,
  findGame: FindGame,
  findList?: FindList,
  progress?: Progress,
): Promise<Recording> {
  const text = textOf(bytes);
  return isLink(text) ? readLink(text, findGame, findList, progress) : readRecording(bytes);
}

/** A way to read each recording that a file holds: its own, or one for each link in it. */
export function recordingsIn(
  bytes: Uint8Array,
  findGame: FindGame,
  findList?: FindList,
): (() => Promise<Recording>)[] {
  const text = textOf(bytes);
  const [links, finder] = [linksIn(text), withListsIn(text, findList)];
  return links.length > 0
    ? links.map((link) => () => readLink(link, findGame, finder))
    : [() => readRecordingOrLink(bytes, findGame)];
}

/** A chat often begins with the teacher's own link, which has the list that its results name. */
function withListsIn(text: string, otherwise?: FindList): FindList {
  let known: Map<string, List> | undefined;
  return (fingerprint) => {
    known ??= new Map(
      linksIn(text, [LIST_FRAGMENT])
        .flatMap((link) => ifValid(() => readListLink(link)) ?? [])
        .map((list) => [fingerprintOf(list), list]),
    );
    return known.get(fingerprint) ?? otherwise?.(fingerprint);
  };
}

async function replayed(
  game: Game,
  content: LinkContent,
  findList?: FindList,
  progress?: Progress,
): Promise<Recording> {
  const disk = content.files.length > 0 || game.drive ? await diskFrom(content, findList) : null;
  const draft = { ...content.draft, ...(disk && { disk }) };
  const { recording, run } = checked(
    game,
    draft,
    await slowly(playingThrough(game, draft), progress),
  );
  if (digestOfChecks(recording) !== content.digest)
    throw new DivergenceError(
      recording.moves.length + 1,
      'there or earlier, the link’s checks do not match the game',
    );
  return { ...recording, options: { ...run.options } };
}

function digestOfChecks({ moves, end }: Recording): string {
  const checks = moves.map(([, , check]) => check);
  return digestOf([checks, 'check' in end ? end.check : null], DIGEST_BYTES);
}

function textOf(bytes: Uint8Array): string {
  return bytes.length <= LARGEST_FILE ? new TextDecoder().decode(bytes) : '';
}

function withFragment(pageUrl: string, fragment: string): string {
  const url = new URL(pageUrl);
  url.hash = fragment;
  return url.href;
}

function isOld(link: string): boolean {
  return !link.startsWith(MARK, FRAGMENT.length);
}

function unpacked(link: string, mostBytes: number): Unpacked {
  return (isOld(link) ? oldContentOf : contentOf)(link.slice(FRAGMENT.length), mostBytes);
}
