import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SERVER_FILE, type ServerInfo } from '../rooms/server-info.ts';
import { withWholeAddresses } from '../server/previews.ts';
import { about } from './failure.ts';
import { print } from './stdout.ts';
import { save } from './output-files.ts';

export interface SiteOptions {
  out: string;
  url: string;
  force?: boolean;
}

const GUEST_PAGE = /^(join\.html|assets.guest)/;

export async function writeSite(page: string, { out, url, force }: SiteOptions): Promise<void> {
  const files = new Map(
    readdirSync(page, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(page, name)).isFile() && !GUEST_PAGE.test(name))
      .map((name) => [name, readFileSync(join(page, name))]),
  );
  const html = Buffer.from(withWholeAddresses(String(files.get('index.html')), url));
  const info: ServerInfo = { url, rooms: false };
  files.set('index.html', html).set('index.html.gz', gzipSync(html, { level: 9 }));
  files.set(SERVER_FILE, Buffer.from(JSON.stringify(info)));

  const outputs = [...files].map(([name, bytes]): [string, Buffer] => [join(out, name), bytes]);
  for (const [path] of outputs)
    await about(out, () => mkdirSync(dirname(path), { recursive: true }));
  await save(outputs, { force });
  print(`Wrote ${out}. Put what it holds at ${url}`);
}
