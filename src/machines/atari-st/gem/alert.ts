import { InputError } from '../../../engine/errors.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { wrap } from '../../../engine/words.ts';
import { area } from '../../../framebuffer/area.ts';
import { SCREEN, type Computer } from '../computer.ts';
import { BELL } from '../sounds.ts';
import { buttonArea, CELL, Gem, type Button } from './widgets.ts';

type Icon = 'note' | 'question' | 'stop';
type Answer = Pick<Button, 'id' | 'label' | 'keys'>;

const LINE_LENGTH = 30;
const MOST_LINES = 5;
const LINE_HEIGHT = 9;
const ICON_SIZE = 32;
const BUTTON = { width: 56, pitch: 72 };

const OK: Answer = { id: 'ok', label: 'OK', keys: ['Enter'] };

export function* alert(st: Computer, icon: Icon, text: string): Script {
  if (icon === 'stop') st.stage.play(BELL);
  yield* show(st, icon, text, [OK]);
}

/** Return gives the `usual` answer. */
export function* confirm(st: Computer, text: string, usual: 'yes' | 'no'): Script<boolean> {
  const answers = [
    { id: 'yes', label: 'Yes', keys: ['Y'] },
    { id: 'no', label: 'No', keys: ['N'] },
  ].map((answer) =>
    answer.id === usual ? { ...answer, keys: [...answer.keys, 'Enter'] } : answer,
  );
  return (yield* show(st, 'question', text, answers)) === 'yes';
}

/** Does something with a file. If that is refused, an alert says why and the result is null. */
export function* withFile<Result>(
  st: Computer,
  name: string,
  work: () => Result,
): Script<Result | null> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield* alert(st, 'stop', `${name}: ${error.message}`);
    return null;
  }
}

function* show(st: Computer, icon: Icon, text: string, answers: readonly Answer[]): Script<string> {
  const lines = wrap(text, LINE_LENGTH).slice(0, MOST_LINES);
  const buttonsWidth = (answers.length - 1) * BUTTON.pitch + BUTTON.width;
  const textWidth = Math.max(buttonsWidth, ...lines.map((line) => line.length * CELL));
  const textHeight = Math.max(ICON_SIZE - CELL, lines.length * LINE_HEIGHT);
  const [width, height] = [ICON_SIZE + textWidth + 4 * CELL, textHeight + 5 * CELL];
  const box = area((SCREEN.width - width) >> 1, (SCREEN.height - height) >> 1, width, height);
  const left = box.x + ICON_SIZE + 2.5 * CELL;
  const buttons = answers.map((answer, index) => ({
    ...answer,
    enabled: true,
    isAnswer: true,
    area: buttonArea(
      left + ((textWidth - buttonsWidth) >> 1) + index * BUTTON.pitch,
      box.y + textHeight + 2.5 * CELL,
      BUTTON.width,
    ),
  }));

  st.alert = text;
  st.stage.say(text);
  const answer = yield* st.over(prompt(buttons), (surface, _, palette) => {
    const gem = new Gem(surface, palette);
    gem.dialog(box);
    gem.icon(icon, box.x + CELL, box.y + CELL);
    lines.forEach((line, index) => gem.text(line, left, box.y + 9 + index * LINE_HEIGHT));
    for (const button of buttons) gem.button(button);
  });
  st.alert = null;
  return answer;
}
