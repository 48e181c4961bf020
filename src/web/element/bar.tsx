import type { VNode } from 'preact';
import type { AnyController } from '../session/create-controller.ts';
import { ReplayController } from '../session/replay-controller.ts';
import { transportOf } from '../session/transport.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import type { State } from './state.ts';

interface BarProps {
  element: HTMLElement;
  state: State;
  controller: AnyController;
}

/** The foot of the box: the game's name or a recording's controls, then sound and full screen. */
export function Bar({ element, state, controller }: BarProps): VNode {
  const { hasSound } = state;
  return (
    <div class="bar">
      {controller instanceof ReplayController ? (
        <Transport replay={controller} />
      ) : (
        <GameButtons state={state} controller={controller} />
      )}
      <IconButton
        icon={hasSound.value ? 'sound' : 'muted'}
        label={hasSound.value ? 'Mute' : 'Turn the sound on'}
        onClick={() => (hasSound.value = !hasSound.value)}
      />
      {document.fullscreenEnabled && (
        <IconButton
          icon="fullScreen"
          label="Full screen"
          onClick={() => toggleFullScreen(element)}
        />
      )}
    </div>
  );
}

function GameButtons({ state, controller: { card, module } }: Omit<BarProps, 'element'>): VNode {
  const { holdsCountdown } = state;
  return (
    <>
      <span class="title">{card.title}</span>
      {module.hasCountdown && (
        <IconButton
          icon="clock"
          label="Hold countdowns until I start them"
          isPressed={holdsCountdown.value}
          onClick={() => (holdsCountdown.value = !holdsCountdown.value)}
        />
      )}
      <IconButton icon="again" label="Start again" onClick={() => void state.newGame()} />
    </>
  );
}

function Transport({ replay }: { replay: ReplayController }): VNode {
  const { toggle, timeline, time } = transportOf(replay);
  return (
    <>
      <IconButton {...toggle} onClick={() => replay.playOrPause()} />
      {timeline}
      <span class="times">{time}</span>
      <button class="take-over" onClick={() => void replay.takeOver()}>
        Take over
      </button>
    </>
  );
}

function toggleFullScreen(element: HTMLElement): void {
  const change = element.matches(':fullscreen')
    ? document.exitFullscreen()
    : element.requestFullscreen();
  change.catch(() => undefined);
}
