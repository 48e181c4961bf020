/**
 * How the page's and the element's modules are put into files. Each file has the modules that are
 * named here, and whatever they import that no earlier file has. The bundler places the rest.
 */
const CHUNKS = {
  shared:
    /framebuffer\/(font|surface|dither)\.ts|engine\/words\.ts|audio\/sound\.ts|key-table\.tsx/,
  packing: /engine\/packing\.ts|node_modules\/fflate\//,
  puzzles: /puzzles\/(list|shipped)\.ts|games\/wheel\/rules\.ts/,
  slot: /games\/slot\/module\.ts/,
  basic: /games\/basic\/module\.tsx/,
  fonts: /framebuffer\/fonts\.ts/,
  fruit: /games\/fruit\/module\.ts/,
  wheel: /games\/wheel\/module\.ts/,
  'toss-up': /games\/wheel\/toss-up\.tsx/,
  links: /session\/links\.ts/,
  sound: /howler-output\.ts/,
};

const SITE_CHUNKS = {
  site: /app\/(chooser\.tsx|replay-controls\.tsx|updates\.ts|gamepad\/)|workbox-window/,
  features: /features\/index\.ts/,
  export: /export-dialog\.tsx|export\/picture\.ts|formats\/gif\.ts/,
};

const groupsOf = (chunks) => Object.entries(chunks).map(([name, test]) => ({ name, test }));

export const pageChunks = {
  groups: [{ name: 'index', tags: ['$initial'] }, ...groupsOf({ ...CHUNKS, ...SITE_CHUNKS })],
};

export const elementChunks = {
  groups: [
    { name: 'box', tags: ['$initial'] },
    ...groupsOf({ machine: /element\/machine\.tsx/, ...CHUNKS }),
  ],
};
