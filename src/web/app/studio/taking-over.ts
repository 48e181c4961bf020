import { InputError } from '../../../engine/errors.ts';
import type { App } from '../app.ts';
import type { Watching } from '../showing.ts';

/** Not with the luck of a contest that is under way, for which it would be an Undo. */
export async function takeOver({ store, navigation }: App, watching: Watching): Promise<void> {
  const { game, seed } = watching.recording;
  const isUnderWay = (await store.sessions.list()).some(
    ({ contest, hasResult, heading }) =>
      contest && !hasResult && heading.game === game && heading.seed === seed,
  );
  if (isUnderWay) throw new InputError('Finish your one try at this contest first.');
  await navigation.takeOver(watching);
}
