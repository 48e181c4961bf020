/** The ways in which a turn can end. */
import type { Sound } from '../../../audio/sound.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { PLAY } from '../picture/layout.ts';
import * as sounds from '../sounds.ts';
import { READING_TICKS } from './board.ts';
import { showAnswer, type Contest, type Round } from './contest.ts';
import { either, YES_OR_NO } from './controls.ts';

export type Outcome = 'goes on' | 'turn lost' | 'round over';

export function* announce({ st }: Contest, result: string, sound: Sound): Script {
  st.stage.play(sound);
  st.tell(result);
  yield pause(READING_TICKS);
}

/** It asks, since homework has no Undo. */
export function* confirmEnd(contest: Contest): Script<boolean> {
  const { st } = contest;
  const before = st.message;
  st.tell('END THE GAME NOW?', 'THE REST IS NOT PLAYED');
  contest.isEndedEarly = yield* either(st, YES_OR_NO, PLAY.answers);
  st.message = before;
  return contest.isEndedEarly;
}

export function giveUp({ st }: Contest, round: Round, words = 'HERE IS THE ANSWER'): Outcome {
  showAnswer(round);
  st.stage.play(sounds.CONDOLENCES);
  st.tell(words);
  return 'round over';
}
