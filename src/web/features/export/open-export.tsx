import { surveying } from '../../../engine/survey.ts';
import type { AnyController } from '../../session/create-controller.ts';
import { ReplayController } from '../../session/replay-controller.ts';
import { lazy } from '../../widgets/lazy.ts';
import type { Host } from '../host.ts';

/** The dialog for a video, a GIF or a picture. A recording waits where it is. */
export async function openExport(host: Host, controller: AnyController): Promise<void> {
  if (controller instanceof ReplayController) controller.paused.value = true;
  const { module, card, recording, run } = controller;
  const { tick } = run;
  const survey = await controller.slowly(surveying(module.game, recording));
  const subject = { game: module.game, shape: card, recording, survey, tick };
  const { ExportDialog } = await lazy('Saving', import('./export-dialog.tsx'));
  if (host.controller.peek() === controller)
    host.openDialog(<ExportDialog host={host} subject={subject} />);
}
