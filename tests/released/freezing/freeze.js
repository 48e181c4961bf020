/** Has a built release play games, and keeps them: node freeze.js CHECKOUT FOLDER. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import alea from 'seedrandom/lib/alea.js';
import { makeMoves, outcomeOf, trailOf } from '../outcome.js';
import { disksFrom } from './disks.js';
import { atRandom, contestant, guest, hoarder, impatientHost, lenientHost } from './players.js';
import { loser, punter, tinkerer } from './players.js';

const [checkout, folder] = process.argv.slice(2);
const { createSession, replay } = await import(pathToFileURL(resolve(checkout, 'dist/index.js')));
const disks = disksFrom(createSession({ game: 'wheel', seed: 'disk' }).disk());

/** These fields are wording, which a later release may change. */
const WORDING = { wheel: ['message', 'alert', 'paper'] };
const ODD_SEEDS = ['1', '11', ' Año 🎰 ', 'x'.repeat(256)];

const fair = contestant({});
const toucher = contestant({ touches: 1 });
const sloppy = contestant({ solvesAt: 0.4, errs: 6, touches: 4 });
const hasty = contestant({ solvesAt: 0 });
const timid = contestant({ solvesAt: 1 });
const partygoer = guest({ solvesAt: 0.5, errs: 8, touches: 5 });
const respeller = guest({ solvesAt: 0.3, respells: true });

const wheelWith = (query) => ({
  game: 'wheel',
  disk: 'lists',
  options: Object.fromEntries(new URLSearchParams(query)),
});

/** Each is a name, how many games, their player, the most turns that it takes, and the setup. */
const KINDS = [
  ['fruit at random', 5, atRandom, 150, { game: 'fruit' }],
  ['fruit hoarded', 2, hoarder, 500, { game: 'fruit' }],
  ['fruit lost', 2, loser, 700, { game: 'fruit' }],
  ...['1', '30', '99'].map((games) => [
    `fruit of ${games} games`,
    2,
    hoarder,
    200,
    { game: 'fruit', options: { games } },
  ]),
  ...['original', 'fixed'].flatMap((rules) =>
    ['spectrum', 'zx81'].flatMap((machine) => [
      [`slot ${rules} ${machine}`, 2, punter, 90, { game: 'slot', options: { rules, machine } }],
      [
        `slot ${rules} ${machine} at random`,
        2,
        atRandom,
        90,
        { game: 'slot', options: { rules, machine } },
      ],
    ]),
  ),
  ...Object.entries({ fair, toucher, sloppy, hasty, timid }).map(([name, player]) => [
    `wheel ${name}`,
    2,
    player,
    220,
    { game: 'wheel' },
  ]),
  ...['GENERAL', 'KIDS', 'RETRO'].map((file) => [
    `wheel ${file}`,
    1,
    fair,
    180,
    { game: 'wheel', options: { file: `${file}.PUZ` } },
  ]),
  ...['easy', 'hard'].flatMap((rivals) =>
    Object.entries({ fair, sloppy, timid }).map(([name, player]) => [
      `wheel ${name} against ${rivals}`,
      3,
      player,
      200,
      { game: 'wheel', options: { rivals } },
    ]),
  ),
  ...[
    'champions',
    'bad scores',
    'five puzzles',
    'no game file',
    'no more files',
    'one more file',
    'no more bytes',
  ].map((disk) => [
    `wheel with ${disk}`,
    1,
    disk === 'no game file' ? atRandom : fair,
    220,
    { game: 'wheel', disk },
  ]),
  ...['shell', 'desktop'].flatMap((start) => [
    [`${start} at random`, 2, atRandom, 200, { game: 'wheel', options: { start } }],
    ...['shipped', 'crowded', 'no more files', 'no more bytes'].map((disk) => [
      `${start} with ${disk}`,
      2,
      tinkerer,
      250,
      { game: 'wheel', options: { start }, disk },
    ]),
  ]),
  ...['original', 'friendly'].flatMap((rules) =>
    [
      'rounds=1',
      'rounds=5&file=KIDS.PUZ',
      'players=ANN,BO&file=WEEK.LST&rounds=all',
      'players=ANN&file=WEEK.LST&rounds=all&lives=5',
      'players=ANN&file=GENERAL.PUZ&rounds=5&lives=1',
      'players=ANN&file=RETRO.PUZ&lives=9',
      'players=ANN&file=WEEK.LST&rivals=easy',
      'players=ANN,BO&file=KIDS.PUZ&rivals=hard&rounds=1',
      'players=ANN,BO&file=VOWELS.LST',
      'players=A,B,C,D,E,F&file=WEEK.LST&rounds=all&host=yes',
      'players=OWLS,FOXES&file=KIDS.PUZ&host=yes',
    ].map((query) => [
      `wheel ${rules} with ${query}`,
      3,
      partygoer,
      160,
      wheelWith(`rules=${rules}&${query}`),
    ]),
  ),
  ...[
    ['repeated answers', partygoer, 'rules=friendly&players=ANN&file=REPEATS.LST&rounds=all'],
    ['signs spelt out', respeller, 'rules=friendly&players=ANN&file=SIGNS.LST&rounds=all'],
    ['a lenient host', lenientHost, 'players=ANN,BO&file=KIDS.PUZ&host=yes'],
    ['an impatient host', impatientHost, 'rules=friendly&players=ANN,BO&file=KIDS.PUZ&host=yes'],
    ['no score', impatientHost, 'players=ANN,BO&file=WEEK.LST&rounds=all&host=yes'],
  ].map(([name, player, query]) => [`wheel with ${name}`, 2, player, 60, wheelWith(query)]),
];

function whimOf(name) {
  const next = alea(name);
  const below = (limit) => Math.floor(next() * limit);
  return { below, oneIn: (odds) => below(odds) === 0, pick: (items) => items[below(items.length)] };
}

const begin = ({ game, seed, options, disk }) =>
  createSession({ game, seed, options, disk: disks[disk] });

function play(name, player, turns, setup) {
  const [session, whim] = [begin(setup), whimOf(name)];
  for (let left = turns - whim.below(turns / 4); left > 0; left--) {
    session.settle();
    session.step(whim.oneIn(8) ? whim.below(10) : 0);
    player(session, whim);
  }
  session.step(whim.below(40));
  return { name, setup, recording: session.recording() };
}

const games = KINDS.flatMap(([kind, count, player, turns, setup]) =>
  Array.from({ length: count }, (_, index) => {
    const name = `${kind} ${index + 1}`;
    const seed = (player === atRandom && ODD_SEEDS[index]) || name;
    const disk = setup.game === 'wheel' ? 'shipped' : undefined;
    return play(name, player, turns, { seed, disk, ...setup });
  }),
);

const promised = {};
for (const id of new Set(games.map(({ setup }) => setup.game))) {
  const [fields, controls] = [new Set(), new Set()];
  for (const { setup, recording } of games.filter(({ setup }) => setup.game === id)) {
    const session = begin(setup);
    makeMoves(session, recording, () => {
      JSON.stringify(session.view(), (key, value) => (fields.add(key), value));
      for (const control of session.controls()) controls.add(control.id);
    });
  }
  const isPromised = (key) => /^[a-z]/.test(key) && !WORDING[id]?.includes(key);
  promised[id] = { fields: [...fields].filter(isPromised), controls: [...controls] };
}

for (const game of games) {
  const { setup, recording } = game;
  game.outcome = await outcomeOf(
    replay(recording, { disk: disks[setup.disk] }),
    promised[setup.game],
  );
  game.trail = await trailOf(begin(setup), recording, promised[setup.game]);
}

const inBase64 = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );
const frozen = {
  promised,
  disks: Object.fromEntries(Object.entries(disks).map(([name, files]) => [name, inBase64(files)])),
  games,
};
writeFileSync(join(folder, 'games.json.br'), brotliCompressSync(JSON.stringify(frozen)), {
  flag: 'wx',
});
console.log(`Froze ${games.length} games.`);
