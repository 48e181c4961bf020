/** From an element's attributes to what it shows. */
import { fetched } from '../widgets/fetched.ts';
import { deal, type Attribute } from './dealing.ts';
import type { Showing } from './showing.ts';

export async function open(attribute: Attribute): Promise<Showing> {
  const source = attribute('recording');
  if (!source) return deal(attribute);
  const { openSource } = await fetched('The recording’s reader', import('./recordings.ts'));
  return openSource(source, attribute);
}
