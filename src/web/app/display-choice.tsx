import type { VNode } from 'preact';
import { MODE_NAMES, MODES } from '../display/modes.ts';
import { Segments } from '../widgets/segments.tsx';
import type { App } from './app.ts';

export function DisplayChoice({ app }: { app: App }): VNode {
  const canShade = app.canShade.value;
  return (
    <div class="display-choice">
      <Segments
        label="Display"
        choices={MODE_NAMES.map((name) => [name, MODES[name].label])}
        value={app.display.value}
        disabled={!canShade}
        onChoose={(mode) => app.chooseDisplay(mode)}
      />
      {!canShade && (
        <p class="small-print">
          The television and the monitors need WebGL 2, which is off or missing in this browser.
        </p>
      )}
    </div>
  );
}
