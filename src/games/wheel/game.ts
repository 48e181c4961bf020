import type { Game } from '../../engine/game.ts';
import { WHEEL_DRIVE } from './drive.ts';
import { HIGH_SCORE_FILE } from './high-scores.ts';
import { checkCombination, forAnother, OPTIONS, type WheelOptions } from './options.ts';
import { dollars } from './rules.ts';
import { St } from './st.ts';
import { switchOn } from './tools/system.ts';
import { NOTHING_SHOWN, type WheelView } from './view.ts';

export const wheel: Game<WheelView, WheelOptions> = {
  id: 'wheel',
  rulesVersion: 3,
  options: OPTIONS,
  drive: WHEEL_DRIVE,
  start(stage) {
    checkCombination(stage.options);
    const st = new St(stage);
    // Opened now, so that even a recording with no moves holds them.
    stage.disk.read(HIGH_SCORE_FILE);
    const { file } = stage.options;
    const bytes = file && stage.disk.read(file);
    const preset = bytes ? { file, bytes } : undefined;
    return {
      script: switchOn(st),
      draw: (clock) => st.draw(clock),
      view() {
        const { screen, message, alert, input, paper } = st;
        return {
          screen: screen.name,
          message,
          alert,
          input,
          paper,
          ...NOTHING_SHOWN,
          ...screen.view?.(),
        };
      },
      checked: () => [st.screen.name, st.input ?? '', ...(st.screen.checked?.() ?? [])],
      answer: () => st.screen.answer,
      pointer: () => (st.busy ? 'bee' : 'arrow'),
      keepsKey: (key) => st.screen.keys?.includes(key) ?? false,
      isSkippable: () => st.screen.isRivalsTurn?.() ?? false,
      recap: () => st.recap.inWords(),
      dealt: () => st.dealt ?? preset,
      laterDeal: () => st.laterDeal,
      result: () => st.result,
      results: () =>
        st.winners.map(({ name, total }) =>
          total > 0 ? `${name} won with ${dollars(total)}` : 'Nobody scored',
        ),
      fileNotKept(name) {
        if (['edit', 'code'].includes(st.screen.name)) st.tell(`${name} DID NOT`, 'REACH DISK A:');
      },
    };
  },
  formatScore: dollars,
  forAnother,
  // The rivals of rules 1 were other opponents.
  dealVersion: ({ rivals }, rulesVersion) => (rivals === 'none' ? 1 : Math.min(rulesVersion, 2)),
  outcome({ screen, players, highScores }) {
    const totals = (players ?? highScores ?? []).map(
      ({ name, total }) => `${name} ${dollars(total)}`,
    );
    return [`at the ${screen} screen`, ...totals].join(', ');
  },
};
