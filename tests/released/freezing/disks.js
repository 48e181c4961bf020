/** The disks that frozen games begin with, written byte by byte as docs/puzzle-files.md has them. */

const [HEADER, PUZZLE] = [128, 64];

function topTen() {
  const entries = Array.from({ length: 10 }, (_, place) => {
    const entry = Buffer.from(`CHAMP ${place}`.padEnd(12));
    entry.writeUInt32BE(Math.floor(40_000 / (place + 1) ** 2), 8);
    return entry;
  });
  return Buffer.concat([Buffer.from('RWSCORES\x01\x0a'), ...entries]);
}

export function disksFrom(shipped) {
  const [source, encoded] = [shipped['KIDS.PZ'], shipped['KIDS.PUZ']];
  const firstPuzzles = (count) => source.slice(0, HEADER + count * PUZZLE).with(10, count);
  const fivePuzzles = encoded.map((byte, place) =>
    place < HEADER ? byte : encoded[HEADER + ((place - HEADER) % (5 * PUZZLE))],
  );
  const notes = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`N${n}.TXT`, Buffer.from('A')]));
  const lists = Array.from({ length: 11 }, (_, n) => [`LIST${n}.PZ`, firstPuzzles(n + 1)]);
  return {
    shipped,
    champions: { ...shipped, 'WHEEL.HI': topTen() },
    'bad scores': { ...shipped, 'WHEEL.HI': topTen().subarray(0, 30) },
    'five puzzles': { 'FIVE.PUZ': fivePuzzles },
    'no game file': { 'KIDS.PZ': source },
    crowded: {
      ...shipped,
      ...Object.fromEntries(lists),
      'ALMOST.PZ': firstPuzzles(103),
      'CUT.PZ': source.slice(0, 999),
    },
    'no more files': { ...shipped, ...notes(108) },
    'one more file': { ...shipped, ...notes(107) },
    'no more bytes': { ...shipped, 'FILLER.DAT': new Uint8Array(720 * 1024 - 4 * source.length) },
  };
}
