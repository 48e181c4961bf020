/** Each folder of src/, and the others that it may import. */
const MAY_IMPORT = {
  framebuffer: [],
  audio: [],
  engine: ['framebuffer', 'audio'],
  machines: ['engine', 'framebuffer', 'audio'],
  puzzles: ['engine'],
  games: ['machines', 'puzzles', 'engine', 'framebuffer', 'audio'],
  contests: ['puzzles', 'engine'],
  rooms: ['games', 'puzzles', 'engine', 'framebuffer', 'audio'],
  server: ['rooms', 'engine'],
  formats: ['contests', 'puzzles', 'engine', 'framebuffer', 'audio'],
};

/** The folders of src/web/. Each may import those after it. */
const PAGE_LAYERS = [
  'app',
  'element',
  'guest',
  'features',
  'session',
  'games',
  'widgets',
  'player',
  'display',
  'store',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(MAY_IMPORT).map(([layer, others]) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...others].join('|')})/` },
      ),
    ),
    ...PAGE_LAYERS.map((layer, index) =>
      forbid(
        `web-${layer}-imports-downwards`,
        { path: `^src/web/${layer}/` },
        { path: '^src/web/', pathNot: `^src/web/(${PAGE_LAYERS.slice(index).join('|')})/` },
      ),
    ),
    forbid(
      'a-player-knows-no-storage',
      { path: '^src/web/(player|display)/' },
      { path: '^src/web/store/' },
    ),
    forbid(
      'the-element-stores-nothing',
      { path: '^src/web/element/' },
      { path: '^src/web/store/' },
    ),
    forbid('the-store-knows-no-preact', { path: '^src/web/store/' }, { path: 'preact' }),
    forbid(
      'hosts-stand-apart',
      { path: '^src/(web|cli)/' },
      { path: '^src/(web|cli)/', pathNot: '^src/$1/' },
    ),
    forbid(
      'no-game-imports-another',
      { path: '^src/(?:web/)?games/([^/]+)/' },
      { path: '^src/(web/)?games/[^/]+/', pathNot: '^src/(web/)?games/($1|sinclair)/' },
    ),
    forbid(
      'only-features-and-the-site-know-a-game',
      { path: '^src/web/(element|session|widgets|player|display|store)/', pathNot: 'migration' },
      { path: '^src/(index[.]ts|games/|machines/|web/games/[^/]+/)' },
    ),
  ],
  options: { doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
