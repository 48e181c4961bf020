import type { Run } from '../../../engine/run.ts';
import { dollars } from '../../../games/wheel/rules.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { Summary } from '../../store/journal.ts';

/** The last games' results are enough for a line in Recent. */
const RESULTS_SHOWN = 3;

export function summarise(run: Run): Summary {
  const view = run.view() as WheelView;
  if (run.options.homework === 'yes') return homeworkSummary(run, view);
  const results = run.results().slice(-RESULTS_SHOWN);
  const place = isOver(run, view) ? undefined : placeOf(view);
  if (place === undefined) {
    const where = view.screen === 'desktop' ? 'At the desktop' : 'No game begun';
    const isSettingUp = view.screen === 'players' || view.screen === 'selector';
    return {
      phase: isSettingUp ? 'under way' : results.length > 0 ? 'ended' : 'idle',
      outcome: results.join('; ') || where,
    };
  }
  const totals = view.players?.map(({ name, total }) => `${name} ${dollars(total)}`).join(', ');
  const now = totals ? `In ${place}: ${totals}` : `Editing ${view.file ?? ''}`;
  return { phase: 'under way', place, outcome: [...results, now].join('; ') };
}

/** It says whose it is, so that nobody on a shared computer goes on with it by mistake. */
function homeworkSummary(run: Run, { players, round }: WheelView): Summary {
  const place = `${players?.[0]?.name ?? ''}’s homework`;
  const { title, rounds } = run.dealt() ?? {};
  const outcome = [place, title].filter(Boolean).join(': ');
  return run.result()
    ? { phase: 'ended', outcome }
    : { phase: 'under way', place, outcome: `${outcome}, at ${round} of ${rounds}` };
}

/** A game with no bonus round ends on its last board, or with its winner. */
function isOver(run: Run, view: WheelView): boolean {
  const { rounds } = run.options;
  if (view.screen === 'winner') return rounds === '1' || rounds === 'all';
  return rounds === '1' && run.result() !== null && !hidesLetters(view);
}

function hidesLetters({ board }: WheelView): boolean {
  return /[_*]/.test(board?.join('') ?? '');
}

function placeOf(view: WheelView): string | undefined {
  const { screen, round } = view;
  if (screen === 'edit') return 'editing';
  if (screen === 'winner') return 'the bonus';
  if (round === 'bonus') return hidesLetters(view) ? 'the bonus' : undefined;
  if (round === 'tiebreaker') return 'the tiebreaker';
  return round === null ? undefined : `round ${round}`;
}
