import { pause, type Script } from '../../../engine/script.ts';
import { HARDEST_TOUCH, reachOf, SEGMENTS, SPINS_PER_SLIP, TOUCH_SPREAD } from '../rules.ts';
import { OOPS, TOUCH } from '../sounds.ts';
import type { Contest, Round } from './contest.ts';
import { HOLDING } from './controls.ts';
import { SPIN_TICKS, spinSound } from './motion.ts';

/** The left button. */
export function* spinAtRandom(contest: Contest, round: Round): Script {
  round.touch = 'RANDOM';
  yield* turnWheel(contest, randomDistance(contest));
}

/** The right button, which is already down. */
export function* spinByTouch(contest: Contest, round: Round): Script {
  const { st } = contest;
  const { stage, luck } = st;
  const since = stage.now();
  round.touchingSince = since;
  st.instruct('LET GO TO SPIN!');
  stage.play(TOUCH);
  yield HOLDING;
  stage.stop(TOUCH);
  round.touchingSince = null;

  if (luck.slips.oneIn(SPINS_PER_SLIP)) {
    round.touch = 'OOPS!';
    stage.play(OOPS);
    stage.say('Oops! Your hand slipped.');
    yield* turnWheel(contest, randomDistance(contest));
  } else {
    round.touch = Math.min(HARDEST_TOUCH, stage.now() - since);
    yield* turnWheel(contest, reachOf(round.touch) + luck.spins.below(TOUCH_SPREAD));
  }
}

function randomDistance({ st }: Contest): number {
  return SEGMENTS + st.luck.spins.below(SEGMENTS);
}

function* turnWheel(contest: Contest, distance: number): Script {
  const { st } = contest;
  st.message = 'ROUND AND ROUND IT GOES!';
  contest.spin = { since: st.stage.now(), distance };
  st.stage.play(spinSound(distance));
  yield pause(SPIN_TICKS);
  contest.wheel = (contest.wheel + distance) % SEGMENTS;
  contest.spin = null;
}
