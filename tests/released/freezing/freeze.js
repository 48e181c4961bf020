/** Has a built release play games, and keeps them: node freeze.js CHECKOUT FOLDER. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import alea from 'seedrandom/lib/alea.js';
import { makeMoves, outcomeOf, trailOf } from '../outcome.js';
import { disksFrom } from './disks.js';
import { atRandom, contestant, hoarder, loser, punter, tinkerer } from './players.js';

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

/** Each is a name, how many games, their player, the most turns that it takes, and the setup. */
const KINDS = [
  ['fruit at random', 20, atRandom, 150, { game: 'fruit' }],
  ['fruit hoarded', 8, hoarder, 500, { game: 'fruit' }],
  ['fruit lost', 6, loser, 700, { game: 'fruit' }],
  ...['original', 'fixed'].flatMap((rules) =>
    ['spectrum', 'zx81'].flatMap((machine) => [
      [`slot ${rules} ${machine}`, 8, punter, 90, { game: 'slot', options: { rules, machine } }],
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
    10,
    player,
    220,
    { game: 'wheel' },
  ]),
  ...['GENERAL', 'KIDS', 'RETRO'].map((file) => [
    `wheel ${file}`,
    3,
    fair,
    180,
    { game: 'wheel', options: { file: `${file}.PUZ` } },
  ]),
  ...['easy', 'hard'].flatMap((rivals) =>
    Object.entries({ fair, sloppy, timid }).map(([name, player]) => [
      `wheel ${name} against ${rivals}`,
      20,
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
    3,
    disk === 'no game file' ? atRandom : fair,
    220,
    { game: 'wheel', disk },
  ]),
  ...['shell', 'desktop'].flatMap((start) => [
    [`${start} at random`, 4, atRandom, 200, { game: 'wheel', options: { start } }],
    ...['shipped', 'crowded', 'no more files', 'no more bytes'].map((disk) => [
      `${start} with ${disk}`,
      5,
      tinkerer,
      250,
      { game: 'wheel', options: { start }, disk },
    ]),
  ]),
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
