/** 100 rooms of 30 guests. The server has a process to itself, and all its clients share this one. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';
import { build } from 'vite';
import { report } from './measure.js';
import { PLAYERS } from './players.js';

const [ROOMS, GUESTS, PRESSES] = [100, 30, 1000];
const BUILT = 'node_modules/.cache/rooms-bench';
const PARTS = pathToFileURL(resolve(BUILT, 'parts.mjs')).href;

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const slowest = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];

async function until(condition) {
  while (!condition()) await setTimeout(5);
}

async function startServer(...args) {
  const child = fork('bench/rooms/server.js', args, { execArgv: ['--expose-gc'] });
  const answer = async () => (await once(child, 'message'))[0];
  const url = `http://127.0.0.1:${await answer()}/`;
  return { url, memory: () => child.send('') && answer(), stop: () => child.disconnect() };
}

/** Calls `press`, and gives the time until `hear` has been called by so many different guests. */
function stopwatch() {
  let [heard, done] = [new Set(), undefined];
  return {
    hear: (guest) => heard.add(guest).size === GUESTS && done?.(),
    async time(press) {
      const start = performance.now();
      await new Promise((resolve) => {
        [heard, done] = [new Set(), resolve];
        press();
      });
      return performance.now() - start;
    },
  };
}

/** Six teams at Wheel. A press is a key of an answer, which every guest is shown. */
async function openRoom(parts, url) {
  const secret = parts.newSecret();
  const hooks = { catchUp() {}, changed() {} };
  const line = new parts.HostConnection(url, secret, parts.emptyRoster(), hooks);
  await until(() => line.connection.status.isOpen);
  const [code, watch] = [parts.codeOf(parts.roomIdOf(secret)), stopwatch()];
  let awaited;
  const guests = await times(GUESTS, (index) => {
    const ticket = { code, name: `Guest ${index}`, secret: parts.newSecret() };
    const guest = new parts.GuestConnection(url, ticket, () => {
      if (awaited !== undefined && guest.guest.state.show.input === awaited) watch.hear(index);
    });
    return guest;
  });
  await until(() => guests.every(({ guest }) => guest.own));
  const options = line.host.deal('wheel', { rules: 'friendly', file: 'GENERAL.PUZ' });
  const run = new parts.Run(parts.findGame('wheel'), { seed: code, options });
  run.act('solve');
  line.host.setRun(run);
  await until(() => guests.every(({ guest }) => guest.state.show && guest.own.seat !== null));
  const { guest } = guests.find((each) => each.guest.own.seat === run.view().turn);
  return {
    state: () => guest.state,
    press() {
      awaited = `${run.view().input}A`;
      return watch.time(() => guest.move('key:A'));
    },
    close: () => [line, ...guests].forEach((each) => each.close()),
  };
}

async function openBareRoom(url, room) {
  const watch = stopwatch();
  const sockets = await times(GUESTS, async (index) => {
    const socket = io(url, { auth: { room }, forceNew: true, transports: ['websocket'] });
    await new Promise((resolve) =>
      socket.on('state', () => watch.hear(index)).on('connect', resolve),
    );
    return socket;
  });
  return {
    press: (state) => watch.time(() => sockets[0].emit('press', state)),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function measureRelay(parts) {
  const [relay, bare] = await Promise.all([startServer(PARTS), startServer()]);
  const [rooms, bareRooms, memories] = [[], [], []];
  for (let room = 1; room <= ROOMS; room++) {
    if (room === 1) memories.push(await relay.memory());
    rooms.push(await openRoom(parts, relay.url));
    bareRooms.push(await openBareRoom(bare.url, `room ${room}`));
    if (room === ROOMS / 10 || room === ROOMS) memories.push(await relay.memory());
  }
  const [ours, theirs] = [[], []];
  for (let press = 0; press < PRESSES; press++) {
    const room = rooms[press % ROOMS];
    ours.push(await room.press());
    theirs.push(await bareRooms[press % ROOMS].press(room.state()));
  }
  const [none, few, all] = memories;
  report('rooms: a press to the last guest at the 95th percentile, ms', slowest(ours));
  report('rooms: the same, times a bare broadcast', slowest(ours) / slowest(theirs), { atMost: 3 });
  report('rooms: ten times the rooms, times the memory', (all - none) / (few - none), {
    atMost: 12,
  });
  report('rooms: the server’s memory for each guest, kB', (all - none) / ROOMS / GUESTS / 1000);
  for (const room of [...rooms, ...bareRooms]) room.close();
  for (const server of [relay, bare]) server.stop();
}

/** A whole game of three, who each think for a second. */
function measureScreen({
  Run,
  findGame,
  sessionOf,
  ScreenSender,
  FRAMES_PER_SECOND,
  TICKS_PER_SECOND,
}) {
  const options = { players: 'ANN,BO,CY', file: 'GENERAL.PUZ' };
  const run = new Run(findGame('wheel'), { seed: 'bench', options });
  const session = sessionOf(run);
  let [bytes, moves] = [0, 0];
  const sender = new ScreenSender((_, packet) => (bytes += packet.length));
  sender.want('far', 'yes');
  run.observe({ cue: (cue) => sender.hear(cue) });
  while (session.view().screen !== 'standings') {
    session.step(TICKS_PER_SECOND / FRAMES_PER_SECOND);
    if (run.prompt && run.tick - run.waitingSince >= TICKS_PER_SECOND)
      PLAYERS.wheel(session, moves++);
    sender.show(session.frame());
  }
  const perSecond = bytes / 1000 / (run.tick / TICKS_PER_SECOND);
  report('rooms: the screen for a guest from afar, kB a second', perSecond, { atMost: 50 });
}

export async function run() {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      ssr: 'bench/rooms/parts.js',
      outDir: BUILT,
      rolldownOptions: { output: { entryFileNames: 'parts.mjs' } },
    },
  });
  const parts = await import(PARTS);
  measureScreen(parts);
  await measureRelay(parts);
}
