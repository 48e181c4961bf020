/** A page that is left while it is using the database, and then returned to. */
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { Database } from '../../src/web/store/database.ts';

test('what was still reading is done again, and what was committed is done once', async () => {
  const database = new Database(() => undefined);
  const tries = { blind: 0, adding: 0 };
  const blind = database.write(() => {
    tries.blind += 1;
    return [{ store: 'settings', key: 'count', value: 1 }];
  });
  const adding = database.write(async (transaction) => {
    const reading = transaction.objectStore('settings').get('count');
    if (++tries.adding === 1) queueMicrotask(() => database.abortReads());
    return [{ store: 'settings', key: 'count', value: (await reading) + 1 }];
  });
  expect(await Promise.all([blind, adding])).toEqual(['stored', 'stored']);
  expect(tries).toEqual({ blind: 1, adding: 2 });
  expect(await database.read((reading) => reading.objectStore('settings').get('count'))).toBe(2);
  expect(database.hasFailed).toBe(false);
  database.close();
});
