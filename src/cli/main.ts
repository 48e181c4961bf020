#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { MEASURES } from '../contests/ranking.ts';
import { LARGEST_SCALE } from '../formats/indexed-image.ts';
import { RULES } from '../games/slot/rules.ts';
import { LOOPBACK, urlOf } from '../server/addresses.ts';
import { Failure, UNUSABLE } from './failure.ts';
import { printLinks } from './link.ts';
import { GAMES_WITH_ODDS, odds } from './odds.ts';
import { watchOutput } from './stdout.ts';
import { addPuzzleCommands } from './puzzles.ts';
import { rankFiles } from './rank.ts';
import type { RenderOptions } from './render.ts';
import type { ServeOptions } from './serve.ts';
import { writeSite, type SiteOptions } from './site.ts';
import { tape } from './tape.ts';
import { verify } from './verify.ts';

/** The built page stands beside the built command. */
const PAGE = fileURLToPath(new URL('page', import.meta.url));

const PORT = 8088;

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError('It must be a whole address, such as https://example.org/games/.');
}

/** The page's files are found beside it, so its address ends in a slash. */
function folderAddress(text: string): string {
  const { origin, pathname } = new URL(webAddress(text));
  return origin + pathname.replace(/\/?(index\.html)?$/, '/');
}

function redisAddress(text: string): string {
  if (/^rediss?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be an address such as redis://localhost:6379.');
}

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const upTo = most === Number.MAX_SAFE_INTEGER ? '' : ` to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${least}${upTo}.`);
  };
}

const program = new Command('reels-and-wheels')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('serve the games and open them in a browser')
  .addOption(
    new Option('--port <number>', 'the port, or 0 for any free one')
      .argParser(wholeNumber(0, 65535))
      .default(PORT)
      .env('PORT'),
  )
  .addOption(new Option('--lan', 'let others on this network open it').conflicts('host'))
  .option('--host <address>', 'the address to listen on', LOOPBACK)
  .option('--url <url>', 'the public address, behind a proxy', folderAddress)
  .option('--redis <url>', 'share rooms with the other servers that use this Redis', redisAddress)
  .option('--no-open', 'do not open a browser')
  .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(PAGE, options));

program
  .command('site')
  .description('write the page for a static host')
  .requiredOption('--out <folder>', 'the folder to write')
  .requiredOption('--url <url>', 'the address that it will have', folderAddress)
  .option('--force', 'replace the files of an earlier one')
  .action((options: SiteOptions) => writeSite(PAGE, options));

program
  .command('verify')
  .description('replay recordings, and print the outcome of each or where it diverges')
  .argument('<file...>', 'recordings or links')
  .option('--json', 'print a line of JSON for each')
  .action(verify);

program
  .command('link')
  .description('print a link to each recording or list, as Share makes it')
  .argument('<file...>', 'recordings, links or .LST files')
  .option('--page <url>', 'the address of the page', webAddress, urlOf(LOOPBACK, PORT))
  .action(printLinks);

program
  .command('rank')
  .description('verify finished games of one contest, and put them in order')
  .argument('<file...>', 'recordings, links, text files of links, and any list that they name')
  .addOption(
    new Option('--by <measure>', 'money, or puzzles solved')
      .choices(Object.keys(MEASURES))
      .default('score'),
  )
  .addOption(new Option('--json', 'print JSON').conflicts('csv'))
  .option('--csv', 'print CSV')
  .action(rankFiles);

program
  .command('render')
  .description("draw a recording's screen, still or moving, or write its sound")
  .argument('<file>', 'a recording or a link')
  .requiredOption('--out <file>', 'the PNG, GIF or WAV to write')
  .option('--tick <number>', "a PNG's moment (default: the last)", wholeNumber(0))
  .option('--from <number>', 'the first tick of a GIF or WAV (default: 0)', wholeNumber(0))
  .option('--to <number>', 'its last tick (default: the last)', wholeNumber(0))
  .option('--scale <number>', 'how many times to enlarge it', wholeNumber(1, LARGEST_SCALE), 1)
  .option('--force', 'replace the file if it exists')
  .action(async (source: string, options: RenderOptions) =>
    (await import('./render.ts')).render(source, options),
  );

program
  .command('odds')
  .description("compute a game's exact odds from its rules")
  .addArgument(new Argument('<game>').choices(GAMES_WITH_ODDS))
  .option('--json', 'print JSON')
  .action(odds);

program
  .command('tape')
  .description("write our reconstruction of the slot's BASIC, as text or as a Spectrum tape")
  .requiredOption('--out <file>', 'the .bas or .tap to write')
  .addOption(new Option('--rules <rules>', 'fixed mends line 420').choices(RULES).default(RULES[0]))
  .option('--force', 'replace the file if it exists')
  .action(tape);

addPuzzleCommands(program);

/** `serve` is the default, so a misspelt command would be blamed on it as a surplus argument. */
function refuseUnknownCommand(): void {
  const commands = [...program.commands.map((command) => command.name()), 'help'];
  const [word = '-'] = process.argv.slice(2);
  if (!word.startsWith('-') && !commands.includes(word)) {
    program.error(`error: unknown command '${word}'; choose from ${commands.join(', ')}`);
  }
}

watchOutput();
try {
  refuseUnknownCommand();
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) error.report();
  else if (!(error instanceof CommanderError)) {
    // Left to Node, a fault of ours would have the status that means "diverged".
    console.error(error);
    process.exitCode = UNUSABLE;
  } else if (error.exitCode !== 0) process.exitCode = UNUSABLE;
}
