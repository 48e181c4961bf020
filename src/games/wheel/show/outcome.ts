/** The ways in which a turn can end. */
import type { Sound } from '../../../audio/sound.ts';
import { pause, type Script } from '../../../engine/script.ts';
import * as sounds from '../sounds.ts';
import { READING_TICKS } from './board.ts';
import { showAnswer, type Contest, type Round } from './contest.ts';

export type Outcome = 'goes on' | 'turn lost' | 'round over';

export function* announce({ st }: Contest, result: string, sound: Sound): Script {
  st.stage.play(sound);
  st.tell(result);
  yield pause(READING_TICKS);
}

export function giveUp({ st }: Contest, round: Round, words = 'HERE IS THE ANSWER'): Outcome {
  showAnswer(round);
  st.stage.play(sounds.CONDOLENCES);
  st.tell(words);
  return 'round over';
}
