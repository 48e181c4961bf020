/** Plays a tape in the Fuse emulator, through its debugger, and reads the machine. */
import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { SPECTRUM_ROM } from '../../scripts/browsers.js';

const range = (count) => [...Array(count).keys()];

/** The system variables. PPC is the line that is running, and SUBPPC the statement in it. */
const [LAST_K, FLAGS, PPC, SUBPPC, VARS, SEED, FRAMES] = [
  23560, 23611, 23621, 23623, 23627, 23670, 23672,
];
const KEY_IS_WAITING = 32;
const ERR_NR = 23610;
/** Where the ROM goes at each frame, and when a program has stopped. */
const [INTERRUPT, REPORT] = [0x38, 0x1304];
const DISPLAY = 16384;
/** Free memory, for the keys to press and the seeds to give. */
const [KEYS, SEEDS] = [40000, 50000];

/** The rows above the INPUT line. */
export const ROWS = 22;
export const COLUMNS = 32;
const VARIABLE_BYTES = 129;
const INPUT_LINE = 110;
const BOOT_FRAMES = 150;
const KEY_FRAMES = 4;

/** Every number that is printed has a tag in its top byte. */
const [LINE, TIME, SCREEN, VARIABLES] = [1, 2, 3, 4];

const word = (address) => `([${address}]+256*[${address}+1])`;
const printBytes = (tag, address) =>
  `print ${tag * 2 ** 24}+[${address}]+256*[${address}+1]+65536*[${address}+2]`;
const poke = (start, bytes) => bytes.map((byte, index) => `set ${start + index} ${byte}`);

/** The address of one of a cell's eight rows of pixels. */
const addressOf = (cell, pixelRow) => DISPLAY + (cell >> 8) * 2048 + pixelRow * 256 + (cell & 255);

/** Breakpoints that wait for the machine to start, and type a line whenever `$typing` is set. */
function typing(lines, ...atStart) {
  const keys = [...[...lines, ''].join('\r')].map((key) => key.charCodeAt(0));
  return [
    [`${INTERRUPT} if $booted==0 || $typing`, ['set $wait $wait+1']],
    [
      `${INTERRUPT} if $booted==0 && $wait==${BOOT_FRAMES}`,
      [...poke(KEYS, keys), ...atStart, 'set $booted 1', 'set $typing 1'],
    ],
    [
      `${INTERRUPT} if $typing && $wait>${KEY_FRAMES} && ([${FLAGS}]&${KEY_IS_WAITING})==0`,
      [
        `set ${LAST_K} [${KEYS}+$key]`,
        `set ${FLAGS} [${FLAGS}]|${KEY_IS_WAITING}`,
        `set $typing [${KEYS}+$key]!=13`,
        'set $key $key+1',
        'set $wait 0',
      ],
    ],
  ];
}

function slotBreakpoints({ entries, seeds, randomizeLines }) {
  const newLine = `write ${SUBPPC} if [${SUBPPC}]==0`;
  const atInput = `${newLine} && ${word(PPC)}==${INPUT_LINE}`;
  const seedBytes = seeds.flatMap((seed) => [seed & 255, seed >> 8]);
  return [
    ...typing(['LOAD ""', ...entries], ...poke(SEEDS, seedBytes)),
    // RANDOMIZE has taken the frame counter. The next of our seeds takes its place.
    [
      `${newLine} && (${randomizeLines.map((line) => `$line==${line}`).join(' || ')})`,
      [`set ${SEED} [${SEEDS}+$seed]`, `set ${SEED + 1} [${SEEDS + 1}+$seed]`, 'set $seed $seed+2'],
    ],
    // A loop of one line is told once.
    [
      `${newLine} && $booted && ${word(PPC)}!=$line`,
      [`set $line ${word(PPC)}`, printBytes(TIME, FRAMES), `print ${LINE * 2 ** 24}+$line`],
    ],
    [
      atInput,
      [
        ...range(2048).map((index) => printBytes(SCREEN, DISPLAY + 3 * index)),
        ...range(VARIABLE_BYTES / 3).map((index) =>
          printBytes(VARIABLES, `${word(VARS)}+${3 * index}`),
        ),
        'set $inputs $inputs+1',
        'set $typing 1',
        'set $wait 0',
      ],
    ],
    [`${INTERRUPT} if $inputs>${entries.length}`, ['exit 0']],
  ];
}

function scriptOf(breakpoints) {
  return breakpoints
    .flatMap(([when, commands], index) => [
      `break ${when}`,
      `commands ${index + 1}`,
      ...commands,
      'continue',
      'end',
    ])
    .join('\n');
}

/**
 * Loads the tape and types each entry at line 110. Returns a stop for each time that it got there:
 * the `lines` since the last with the `frames` at which each began, the `cells` and the `variables`.
 */
export async function playInFuse(tape, game) {
  return stopsIn(await fuse(tape, slotBreakpoints(game)));
}

/** Loads the tape, which must start itself, and returns how the machine stands at its first report. */
export async function runInFuse(tape, mostFrames = 50_000) {
  const output = await fuse(tape, [
    ...typing(['LOAD ""']),
    [
      `write ${SUBPPC} if $booted && $begun==0 && ${word(PPC)}<10000`,
      ['set $begun 1', `set $start ${word(FRAMES)}`, printBytes(TIME, FRAMES)],
    ],
    [`${INTERRUPT} if $begun && ${word(FRAMES)}>$start+${mostFrames}`, ['exit 0']],
    [
      `${REPORT} if $begun`,
      [
        printBytes(TIME, FRAMES),
        `print ${LINE * 2 ** 24}+${word(PPC)}`,
        `print ${LINE * 2 ** 24}+[${SUBPPC}]`,
        `print ${LINE * 2 ** 24}+[${ERR_NR}]`,
        ...range(2304).map((index) => printBytes(SCREEN, DISPLAY + 3 * index)),
        'exit 0',
      ],
    ],
  ]);
  const numbers = [...output.matchAll(/^0x\w+$/gm)].map(([text]) => Number(text));
  const tagged = (tag) => numbers.flatMap((each) => (each >> 24 === tag ? each & 0xffffff : []));
  const [[begun, ended], [line, statement, error]] = [tagged(TIME), tagged(LINE)];
  return {
    code: ((error + 1) % 256).toString(36).toUpperCase(),
    place: `${line}:${statement}`,
    frames: ended - begun,
    screen: bytesOf(tagged(SCREEN)),
  };
}

async function fuse(tape, breakpoints) {
  const { stdout } = await promisify(execFile)(
    'fuse-sdl',
    [
      ...['--machine', '48', '--rom-48', SPECTRUM_ROM, '--no-sound', '--speed', '100000'],
      ...['--rate', '50', '--no-auto-load', '--debugger-command', scriptOf(breakpoints)],
      ...['--tape', tape],
    ],
    {
      // A home of its own keeps the user's settings out.
      env: { PATH: process.env.PATH, HOME: dirname(tape), SDL_VIDEODRIVER: 'dummy' },
      maxBuffer: 2 ** 27,
      timeout: 300_000,
      killSignal: 'SIGKILL',
    },
  );
  return stdout;
}

function stopsIn(output) {
  const stops = [];
  let printed = { [LINE]: [], [TIME]: [], [SCREEN]: [], [VARIABLES]: [] };
  for (const [text] of output.matchAll(/^0x\w+$/gm)) {
    printed[Number(text) >> 24].push(Number(text) & 0xffffff);
    if (printed[VARIABLES].length * 3 < VARIABLE_BYTES) continue;
    const display = bytesOf(printed[SCREEN]);
    stops.push({
      lines: printed[LINE],
      frames: printed[TIME],
      cells: range(ROWS * COLUMNS).map((cell) =>
        Buffer.from(range(8).map((row) => display[addressOf(cell, row) - DISPLAY])).toString('hex'),
      ),
      variables: variablesIn(bytesOf(printed[VARIABLES])),
    });
    printed = { [LINE]: [], [TIME]: [], [SCREEN]: [], [VARIABLES]: [] };
  }
  return stops;
}

function bytesOf(triples) {
  return Buffer.from(triples.flatMap((bytes) => [bytes & 255, (bytes >> 8) & 255, bytes >> 16]));
}

/** The numbers in BASIC's table of variables. The top three bits of a name tell its kind. */
function variablesIn(table) {
  const variables = {};
  for (let start = 0; table[start] !== 0x80;) {
    const kind = table[start] >> 5;
    const [isString, isLoop] = [kind === 0b010, kind === 0b111];
    if (!isString)
      variables[String.fromCharCode(64 + (table[start] & 31))] = numberIn(table, start + 1);
    start += isString ? 3 + table.readUInt16LE(start + 1) : isLoop ? 19 : 6;
  }
  return variables;
}

/** Five bytes: a small integer if the first is 0, or else an exponent and a signed mantissa. */
function numberIn(table, start) {
  if (table[start] === 0) return table.readUInt16LE(start + 2) - (table[start + 1] ? 65536 : 0);
  const mantissa = (table.readUInt32BE(start + 1) | (2 ** 31)) >>> 0;
  return (table[start + 1] & 0x80 ? -1 : 1) * mantissa * 2 ** (table[start] - 160);
}
