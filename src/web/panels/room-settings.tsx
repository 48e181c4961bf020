import type { VNode } from 'preact';
import { chooseMode, mode } from '../display/choice.ts';
import { fullScreen, setFullScreen } from '../display/full-screen.ts';
import { MODE_NAMES, MODES } from '../display/modes.ts';
import { screen } from '../display/screen.ts';
import { changeSettings, settings } from '../settings.ts';
import { paused, speed } from '../state.ts';
import { Segments } from './segments.tsx';

const SPEEDS = [
  [0, 'Pause'],
  [0.5, '½'],
  [1, '1'],
  [2, '2'],
  [4, '4'],
] as const;

function chooseSpeed(chosen: number): void {
  if (chosen > 0) speed.value = chosen;
  paused.value = chosen === 0;
}

function toggleFullScreen({ currentTarget }: { currentTarget: Element }): void {
  setFullScreen(!fullScreen.value);
  // On a phone the deck has been scrolled away to reach this button.
  currentTarget.closest('.side')?.scrollTo(0, 0);
}

function DisplayChoice(): VNode {
  const canShade = screen.canShade.value;
  return (
    <div class="display-choice">
      <Segments
        label="Display"
        choices={MODE_NAMES.map((name) => [name, MODES[name].label])}
        value={mode.value}
        disabled={!canShade}
        onChoose={chooseMode}
      >
        {!canShade && (
          <p class="small-print">
            The television and the monitors need WebGL 2, which is off or missing in this browser.
          </p>
        )}
      </Segments>
      <button aria-pressed={fullScreen.value} onClick={toggleFullScreen}>
        Full screen
      </button>
    </div>
  );
}

/** What changes how a game looks and sounds, and never the game. */
export function RoomSettings(): VNode {
  const { volume, muted } = settings.value;
  return (
    <section class="panel" aria-label="Picture and sound">
      <DisplayChoice />
      <Segments
        label="Speed"
        choices={SPEEDS}
        value={paused.value ? 0 : speed.value}
        onChoose={chooseSpeed}
      />
      <div class="setting">
        <label for="volume">Volume</label>
        <div class="volume">
          <input
            id="volume"
            type="range"
            max={1}
            step={0.05}
            value={volume}
            onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
          />
          <button aria-pressed={muted} onClick={() => changeSettings({ muted: !muted })}>
            Mute
          </button>
        </div>
      </div>
    </section>
  );
}
