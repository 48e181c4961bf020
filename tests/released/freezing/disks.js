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

const listOf = (title, puzzles) =>
  Buffer.from(JSON.stringify({ format: 'reels-and-wheels/list', version: 1, title, puzzles }));

const LISTS = {
  'WEEK.LST': listOf('Semana 3', [
    { text: '¡FELIZ AÑO, SEÑOR MUÑOZ!', category: 'FIESTAS', clue: '¿Qué se dice?' },
    { text: 'CIGÜEÑA', clue: 'Anida en las torres' },
    { text: 'OTORRINOLARINGÓLOGO', category: 'OFICIOS' },
    { text: "ROCK 'N' ROLL" },
    { text: 'ROUTE 66' },
    { text: 'OX' },
  ]),
  'VOWELS.LST': listOf('', [{ text: 'EAU' }, { text: 'A' }]),
  'REPEATS.LST': listOf('Repeats', [
    { text: 'BAT', clue: 'It flies' },
    { text: 'BAT', clue: 'It hits' },
    { text: 'CAT' },
    { text: 'CAT' },
  ]),
  'SIGNS.LST': listOf('Signs', [{ text: 'SALT & PEPPER' }, { text: 'FISH AND CHIPS' }]),
};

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
    lists: { ...shipped, ...LISTS },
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
