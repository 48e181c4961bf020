/** What a link to a recording holds, as bytes. See docs/recordings.md. */
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { ID_BYTES } from '../contests/identity.ts';
import { at, sum } from '../engine/lists.ts';
import { FORMAT, MOST_MOVES, VERSION, type Draft } from '../engine/recording.ts';
import { actionCodes, waitCodes } from './link-moves.ts';
import { checkBulk } from './recording-file.ts';

export const DIGEST_BYTES = 2;

const NEWLINE = 10;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const File = v.union([
  v.strictTuple([v.string(), v.picklist(['unopened', 'missing', 'held']), count]),
  v.strictTuple([v.string(), v.literal('shipped'), v.string()]),
  v.strictTuple([v.string(), v.literal('list'), v.string(), v.string()]),
]);

/** A name, and then a kind with a size, a shipped file's name, or a list's title and fingerprint. */
export type LinkedFile = v.InferOutput<typeof File>;

const Heading = v.strictTuple([
  v.string(),
  v.pipe(count, v.minValue(1)),
  v.string(),
  v.record(v.string(), v.string()),
  v.nullable(v.string()),
  v.picklist(['waited', 'busy']),
  v.array(v.string()),
  v.array(count),
  v.array(File),
]);

export interface LinkContent {
  /** Without its disk or its checks. */
  draft: Draft & { id: string };
  files: LinkedFile[];
  /** The bytes of each `held` file. */
  held: Uint8Array[];
  /** Of all the checks. */
  digest: string;
}

export function writeContent({ draft, files, held, digest }: LinkContent): Uint8Array {
  const { game, rulesVersion, seed, options, name = null, moves, end, id } = draft;
  const actions = actionCodes().encode(moves.map(([, action]) => action));
  const waits = waitCodes().encode([
    ...moves.map(([waited]) => waited),
    'busy' in end ? end.busy : end.waited,
  ]);
  const heading: v.InferOutput<typeof Heading> = [
    game,
    rulesVersion,
    seed,
    options,
    name,
    'busy' in end ? 'busy' : 'waited',
    actions.others,
    waits.others,
    files,
  ];
  const line = utf8ToBytes(`${JSON.stringify(heading)}\n`);
  return concatBytes(line, ...held, actions.bytes, waits.bytes, hexToBytes(id + digest));
}

/** Nothing, for bytes that `writeContent` did not write. */
export function readContent(bytes: Uint8Array): LinkContent | undefined {
  let place = 0;
  const take = (length: number): Uint8Array => bytes.subarray(place, (place += length));
  const heading = headingIn(take(bytes.indexOf(NEWLINE) + 1));
  if (!heading) return undefined;
  const [game, rulesVersion, seed, options, name, ending, otherActions, otherWaits, files] =
    heading;
  const sizes = files.flatMap(([, kind, size]) => (kind === 'held' ? [size] : []));
  const length = (bytes.length - place - sum(sizes) - 1 - ID_BYTES - DIGEST_BYTES) / 2;
  if (!v.is(count, length) || length > MOST_MOVES) return undefined;

  const held = sizes.map(take);
  const actions = actionCodes().decode(take(length), otherActions);
  const waits = waitCodes().decode(take(length + 1), otherWaits);
  if (!actions || !waits) return undefined;
  const last = at(waits, length);
  const draft: LinkContent['draft'] = {
    format: FORMAT,
    version: VERSION,
    game,
    rulesVersion,
    seed,
    options,
    ...(name !== null && { name }),
    id: bytesToHex(take(ID_BYTES)),
    moves: actions.map((action, index) => [at(waits, index), action]),
    end: ending === 'busy' ? { busy: last } : { waited: last },
  };
  return { draft, files, held, digest: bytesToHex(take(DIGEST_BYTES)) };
}

function headingIn(line: Uint8Array): v.InferOutput<typeof Heading> | undefined {
  checkBulk(line);
  try {
    return v.parse(Heading, JSON.parse(new TextDecoder().decode(line)), { abortEarly: true });
  } catch {
    return undefined;
  }
}
