import { typedKey } from '../../../engine/controls.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import type { Computer } from '../computer.ts';
import { BELL, KEY_CLICK } from '../sounds.ts';

export interface Field {
  length: number;
  characters: readonly string[];
  /** What it holds to begin with. */
  text?: string;
}

/** Takes a line of text, ended by Return. Meanwhile the program draws it from `st.input`. */
export function* typeLine(st: Computer, { length, characters, text = '' }: Field): Script<string> {
  for (;;) {
    st.input = text;
    const typing = [...(text.length < length ? characters : []), 'Backspace', 'Enter'];
    const key = typedKey(yield prompt([], { typing, refusal: BELL })) ?? '';
    st.stage.play(KEY_CLICK);
    if (key === 'Enter') break;
    text = key === 'Backspace' ? text.slice(0, -1) : text + key;
  }
  st.input = null;
  return text.trim();
}
