import type { VNode } from 'preact';
import { clockTime, Timeline } from '../widgets/timeline.tsx';
import { IconButton } from './icon-button.tsx';
import type { Showing, Watching } from './showing.ts';
import type { State } from './state.ts';

interface BarProps {
  element: HTMLElement;
  state: State;
  showing: Showing;
}

/** The foot of the box: the game's name or a recording's controls, then sound and full screen. */
export function Bar({ element, state, showing }: BarProps): VNode {
  const { hasSound } = state;
  return (
    <div class="bar">
      {showing.kind === 'watching' ? (
        <Transport state={state} watching={showing} />
      ) : (
        <GameButtons state={state} showing={showing} />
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

function GameButtons({ state, showing }: Omit<BarProps, 'element'>): VNode {
  const { holdsCountdown } = state;
  const { title, hasCountdown } = showing.embedded;
  return (
    <>
      <span class="title">{title}</span>
      {hasCountdown && (
        <IconButton
          icon="clock"
          label="Hold countdowns until I start them"
          isPressed={holdsCountdown.value}
          onClick={() => (holdsCountdown.value = !holdsCountdown.value)}
        />
      )}
      <IconButton icon="again" label="Start again" onClick={() => void state.startAgain()} />
    </>
  );
}

function Transport({ state, watching }: { state: State; watching: Watching }): VNode {
  const { survey } = watching;
  const tick = state.player.value?.shownTick.value ?? 0;
  const [icon, label] =
    tick >= survey.lastTick
      ? (['again', 'Watch again'] as const)
      : state.paused.value
        ? (['play', 'Play'] as const)
        : (['pause', 'Pause'] as const);
  return (
    <>
      <IconButton icon={icon} label={label} onClick={() => state.playOrPause(watching)} />
      <Timeline survey={survey} tick={tick} onSeek={(sought) => state.seek(watching, sought)} />
      <span class="times">
        {clockTime(tick)} / {clockTime(survey.lastTick)}
      </span>
      <button class="take-over" onClick={() => state.takeOver(watching)}>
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
