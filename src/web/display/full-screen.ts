/** Full screen is a layout of the page's own, so it works even where the browser keeps its bars. */
import { effect, signal } from '@preact/signals';
import { showing } from '../state.ts';

export const fullScreen = signal(false);

export function setFullScreen(wanted: boolean): void {
  const page = document.documentElement;
  fullScreen.value = wanted;
  page.classList.toggle('full-screen', wanted);
  if (wanted && document.fullscreenEnabled) page.requestFullscreen().catch(() => undefined);
  else if (!wanted && document.fullscreenElement) void document.exitFullscreen();
}

export function followFullScreen(): void {
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) setFullScreen(false);
  });
  effect(() => {
    if (!showing.value) setFullScreen(false);
  });
}
