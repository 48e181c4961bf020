/** Each folder here that is named after a commit holds what that release made. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

/** Oldest first. */
export const RELEASES = ['e419d6b', 'c9a26a0'];

export const frozenPath = (release, name) =>
  fileURLToPath(new URL(`${release}/${name}`, import.meta.url));

export const frozenJson = (release, name) =>
  JSON.parse(readFileSync(frozenPath(release, name), 'utf8'));

/** `{ promised, disks, games }`, with the disks' files in base64. */
export const frozenGames = (release) =>
  JSON.parse(brotliDecompressSync(readFileSync(frozenPath(release, 'games.json.br'))));
