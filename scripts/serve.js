import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** Serves the built page on a free port, with the command that users run. */
export async function serve(command = CLI) {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', '--no-open']);
  const exited = once(server, 'exit');
  const [output] = await once(server.stdout, 'data');
  return {
    url: String(output).match(/http:\S+/)[0],
    async stop() {
      server.kill();
      await exited;
    },
  };
}
