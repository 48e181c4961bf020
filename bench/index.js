/** `npm run bench` runs every part against the build; `npm run bench -- games` runs one. */
const PARTS = [
  'games',
  'basic',
  'rivals',
  'contests',
  'results',
  'importer',
  'gif',
  'video',
  'storage',
  'rooms',
  'browser',
];

const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : PARTS) await (await import(`./${part}.js`)).run();
