import type { VNode } from 'preact';
import { MODE_NAMES, MODES, type Mode } from '../display/modes.ts';
import { Segments } from '../widgets/segments.tsx';
import type { App } from './app.ts';

interface DisplayChoiceProps {
  app: App;
  /** These two are for a choice other than the screen's own. */
  value?: Mode;
  onChoose?: (mode: Mode) => void;
}

export function DisplayChoice({ app, value, onChoose }: DisplayChoiceProps): VNode {
  const canShade = app.canShade.value;
  return (
    <div class="display-choice">
      <Segments
        label="Display"
        choices={MODE_NAMES.map((name) => [name, MODES[name].label])}
        value={value ?? app.display.value}
        disabled={!canShade}
        onChoose={onChoose ?? ((mode) => app.chooseDisplay(mode))}
      />
      {!canShade && (
        <p class="small-print">
          The television and the monitors need WebGL 2, which is off or missing in this browser.
        </p>
      )}
    </div>
  );
}
