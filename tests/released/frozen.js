/** Each folder here that is named after a commit holds what that release made. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

export const RELEASES = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  /^[\da-f]{7}$/.test(name),
);

export const frozenPath = (release, name) =>
  fileURLToPath(new URL(`${release}/${name}`, import.meta.url));

export const frozenJson = (release, name) =>
  JSON.parse(readFileSync(frozenPath(release, name), 'utf8'));

/** `{ promised, disks, games }`, with the disks' files in base64. */
export const frozenGames = (release) =>
  JSON.parse(brotliDecompressSync(readFileSync(frozenPath(release, 'games.json.br'))));
