import type { VNode } from 'preact';
import { MODE_NAMES, MODES, type Mode } from '../display/modes.ts';
import { Segments } from '../widgets/segments.tsx';
import type { Host } from './host.ts';

interface DisplayChoiceProps {
  host: Host;
  /** These two are for a choice other than the screen's own. */
  value?: Mode;
  onChoose?: (mode: Mode) => void;
}

export function DisplayChoice({ host, value, onChoose }: DisplayChoiceProps): VNode {
  const canShade = host.canShade.value;
  return (
    <div class="display-choice">
      <Segments
        label="Display"
        choices={MODE_NAMES.map((name) => [name, MODES[name].label])}
        value={value ?? host.display.value}
        disabled={!canShade}
        onChoose={onChoose ?? ((mode) => host.chooseDisplay(mode))}
      />
      {!canShade && (
        <p class="small-print">
          The television and the monitors need WebGL 2, which is off or missing in this browser.
        </p>
      )}
    </div>
  );
}
