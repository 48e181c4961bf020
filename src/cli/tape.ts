import { InputError } from '../engine/errors.ts';
import { listingFor } from '../games/slot/listing.ts';
import type { Rules } from '../games/slot/rules.ts';
import { slotTape } from '../games/slot/tape.ts';
import { writeListing } from '../machines/sinclair/listing.ts';
import { about } from './failure.ts';
import { print } from './stdout.ts';
import { save } from './output-files.ts';

interface TapeOptions {
  out: string;
  rules: Rules;
  force?: boolean;
}

export async function tape({ out, rules, force }: TapeOptions): Promise<void> {
  const bytes = await about(out, () => contentsOf(out, rules));
  await save([[out, bytes]], { force });
  print(`Wrote ${out}, a reconstruction of the slot's program with the ${rules} rules.`);
}

function contentsOf(name: string, rules: Rules): Uint8Array {
  if (/\.tap$/i.test(name)) return slotTape(listingFor(rules));
  if (/\.bas$/i.test(name)) return Buffer.from(writeListing(listingFor(rules)));
  throw new InputError('The name must end in .bas or .tap.');
}
