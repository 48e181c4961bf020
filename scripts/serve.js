import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** Serves the built page, on a free port unless told, with the command that users run. */
export async function serve(command = CLI, ...flags) {
  const server = spawn(process.execPath, [command, 'serve', '--no-open', ...flags], {
    env: { ...process.env, PORT: '0' },
  });
  const exited = once(server, 'exit');
  const [output] = await once(server.stdout, 'data');
  return {
    url: String(output).match(/http:\S+/)[0],
    output: String(output),
    pid: server.pid,
    async stop(signal) {
      server.kill(signal);
      await exited;
    },
  };
}
