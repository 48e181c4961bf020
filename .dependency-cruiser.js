/** Each folder of src/, and the others that it may import. */
const MAY_IMPORT = {
  framebuffer: [],
  audio: [],
  engine: ['framebuffer', 'audio'],
  machines: ['engine', 'framebuffer', 'audio'],
  puzzles: ['engine'],
  games: ['machines', 'puzzles', 'engine', 'framebuffer', 'audio'],
  formats: ['engine', 'framebuffer', 'audio'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    // A game's page is loaded by the page and then uses it, which is no cycle at run time.
    forbid(
      'no-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    ),
    ...Object.entries(MAY_IMPORT).map(([layer, others]) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...others].join('|')})/` },
      ),
    ),
    forbid(
      'hosts-stand-apart',
      { path: '^src/(web|cli)/' },
      { path: '^src/(web|cli)/', pathNot: '^src/$1/' },
    ),
    forbid(
      'no-game-imports-another',
      { path: '^src/(?:web/)?games/([^/]+)/' },
      { path: '^src/(web/)?games/[^/]+/', pathNot: '^src/(web/)?games/$1/' },
    ),
    forbid(
      'the-page-knows-no-game',
      { path: '^src/web/', pathNot: '^src/web/games/' },
      { path: '^src/(index[.]ts|games/|machines/|web/games/[^/]+/)' },
    ),
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
