/** What the `recording` attribute leads to: a file's address, or any of the page's links. */
import { finishOf } from '../../contests/ranking.ts';
import { dealOf } from '../../contests/terms.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { playThrough } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { survey } from '../../engine/survey.ts';
import { CONTEST_FRAGMENT, isLink, LIST_FRAGMENT } from '../../formats/link-text.ts';
import { readLink, readListLink, readRecordingOrLink, type FindGame } from '../../formats/link.ts';
import { writeList } from '../../puzzles/list.ts';
import { LIST_GAME } from '../games/embedded-list.ts';
import { deal, loadGame, type Attribute } from './dealing.ts';
import { begin, watchFrom, type Playing, type Showing, type Watching } from './showing.ts';

const LIST_FILE = 'WORDS.LST';

const findGame: FindGame = async (id) => (await loadGame(id)).game;

export async function openSource(source: string, attribute: Attribute): Promise<Showing> {
  if (isLink(source, [LIST_FRAGMENT])) return playList(source, attribute);
  if (!isLink(source) && queryOf(source).has('game') && /(^|\/|\.html)\?/.test(source))
    return deal(withQuery(source, attribute));
  const recording = await (isLink(source)
    ? readLink(source, findGame)
    : readRecordingOrLink(await download(source), findGame));
  const watching = await verified(recording);
  if (isLink(source, [CONTEST_FRAGMENT])) return playAgainst(watching);
  const { embedded, run } = watching;
  return recording.moves.length > 0 ? watching : { kind: 'playing', embedded, run };
}

async function verified(recording: Recording): Promise<Watching> {
  const embedded = await loadGame(recording.game);
  const found = survey(embedded.game, recording);
  return watchFrom({ kind: 'watching', embedded, recording, survey: found }, 0);
}

function playAgainst(watching: Watching): Playing {
  const { embedded, recording } = watching;
  const { name, shown } = finishOf(embedded.game, recording, 'The challenger');
  const played = playThrough(embedded.game, recording);
  played.settle();
  return {
    ...begin(embedded, { ...dealOf(played), rulesVersion: recording.rulesVersion }),
    rival: { words: `${name} scored ${shown}.`, watching },
  };
}

function playList(link: string, attribute: Attribute): Promise<Playing> {
  const disk = { [LIST_FILE]: writeList(readListLink(link)) };
  const given = withQuery(link, attribute);
  const fixed: Partial<Record<string, string>> = { game: LIST_GAME, file: LIST_FILE };
  return deal((name) => fixed[name] ?? given(name), disk);
}

/** A link's own seed and options apply wherever the element has none. */
function withQuery(link: string, attribute: Attribute): Attribute {
  return (name) => attribute(name) ?? queryOf(link).get(name) ?? undefined;
}

function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(/\?[^#]*/.exec(link)?.[0]);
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
