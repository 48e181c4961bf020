/**
 * What the compressor has seen before it meets a link: the usual headings, words and moves. Links
 * depend on every byte, so never change one.
 */
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { typingOf } from '../engine/controls.ts';
import { actionCodes, ROUND_WAITS, waitCodes } from './link-moves.ts';

const LIST = '{"format":"reels-and-wheels/list","version":1,"title":';

const WORDS = `${LIST}"Spelling words for week 3","puzzles":[
{"text":"MOUNTAIN","category":"GEOGRAPHY","clue":"A very high piece of land, which often has snow on the top"},
{"text":"LIBRARY","category":"SCHOOL","clue":"The place where you can borrow books and read them quietly"},
{"text":"OXYGEN","category":"SCIENCE","clue":"A gas in the air that people and animals need to breathe"},
{"text":"ELEPHANT","clue":"This large grey animal lives in Africa and has a long nose"},
{"text":"BREAKFAST","clue":"The first meal of the day, usually eaten in the morning"},
{"text":"JOURNEY","clue":"When you travel from one country or city to another"},
{"text":"EVAPORATION","clue":"What happens when water is heated and changes into vapour"},
{"text":"DOCTOR","clue":"Someone whose work is to help those who are not feeling well"},
{"text":"FRACTION","clue":"A number that shows how many equal parts of something there are"},
{"text":"SQUIRREL","clue":"It is small, climbs trees and keeps its food under the ground"},
{"text":"WINDOW","clue":"An opening in a wall, made of glass, used for letting light through"},
{"text":"LA MAÑANA","clue":"the time before the middle of the day"},
{"text":"EL PÁJARO","clue":"a creature with feathers, wings and two legs"},
{"text":"GENEROUS","clue":"Happy to give more than would be expected, especially money"}
]}
`;

const HEADINGS = `["slot",1,"amber-dragon-697",{"machine":"zx81","rules":"fixed"},null,"busy",[],[],[]]
["wheel",3,"silver-otter-450",{"rivals":"easy","rounds":"5","host":"yes"},null,"waited",["file:KIDS.PUZ","open:RETRO.PUZ"],[750,18],[["GENERAL.PUZ","shipped","GENERAL.PUZ"],["KIDS.PUZ","unopened",6784],["RETRO.PUZ","unopened",6784],["KIDS.PZ","unopened",6784],["FILE1.LST","unopened",250],["WHEEL.HI","held",46]]]
RWSCORES
["wheel",3,"brave-tiger-306",{},null,"waited",[],[],[["GENERAL.PUZ","unopened",6784],["KIDS.PUZ","unopened",6784]]]
["wheel",3,"lucky-heron-128",{"file":"WORDS.LST","rules":"friendly","players":"MARIA","rounds":"all","accents":"exact","homework":"yes"},"Maria","waited",[],[],[["WORDS.LST","list","Spanish","0123456789abcdef"]]]
`;

/** A date, a player, a category and a puzzle. */
const DAYS = `2026-12-04,Christopher,PHRASE,THE BEST OF BOTH WORLDS IN A NUTSHELL
2027-01-19,Ann,THING,A PAIR OF WOOLLEN GLOVES WITH HOLES
2027-06-25,James,PLACE,THE GREAT WESTERN RAILWAY STATION
2027-10-30,Sophie,BOOK,AROUND THE HOUSE AND INTO THE NIGHT
2028-03-08,David,FOOD,CHICKEN SANDWICHES AND CHOCOLATE CAKE
2027-11-17,Elena,PERSON,QUEEN OF THE DANCING COMPANY FOR EVER`;

/** A small letter is a spin and that consonant, or that vowel bought. `.` is any other spin. */
const ROUNDS = `tens.rahol:THE ANSWER tn.sehrd..cil:STRONGER ..tsrneao:MIGHT rstl.neidgm:YOUR
  tnsh.eraoiclpb: ntr.slmeuy.fw:LIKE`;

/** `s` is Start, and a digit is that Hold. */
const SPINS = 'sssss12sssss3ssss13ssssssss1sss23sssss2sssssss123ssss';

/** Indexes of `ROUND_WAITS`. */
const WAITS =
  '4334343445343443222222122223222224433444354433322122222222303323333233332333334300000000';

function dailyHeadings(day: string): string {
  const [date = '', name = '', category = '', text = ''] = day.split(',');
  const list = `${LIST}"${date}","puzzles":[\n{"text":"${text}","category":"${category}"}\n]}\n`;
  return `["fruit",1,"daily-${date}",{"games":"30"},"${name}","waited",[],[],[]]
["wheel",3,"daily-${date}",{"file":"DAILY.LST","rules":"friendly","players":"PLAYER","rounds":"1","lives":"6"},"${name}","waited",[],[],[["DAILY.LST","held",${list.length}]]]
${list}`;
}

function roundActions(round: string): string[] {
  const [calls = '', answer = ''] = round.split(':');
  const turns = Array.from(calls).flatMap((call) =>
    call === '.'
      ? ['spin']
      : ['aeiou'.includes(call) ? 'buy-vowel' : 'spin', `letter:${call.toUpperCase()}`],
  );
  return [...turns, 'solve', ...Array.from(answer, typingOf), 'key:Enter', 'continue'];
}

export function sample(): Uint8Array {
  const actions = [
    ...ROUNDS.split(/\s+(?=[a-z.])/).flatMap(roundActions),
    ...Array.from(SPINS, (move) => (move === 's' ? 'start' : `hold-${move}`)),
  ];
  return concatBytes(
    utf8ToBytes(WORDS + HEADINGS + DAYS.split('\n').map(dailyHeadings).join('')),
    actionCodes().encode(actions).bytes,
    waitCodes().encode(Array.from(WAITS, (index) => ROUND_WAITS[Number(index)] ?? 0)).bytes,
  );
}
