/** Which display mode is in use: the URL's, or else the one last chosen for the game on show. */
import { computed, effect, signal } from '@preact/signals';
import { oneOf } from '../../engine/errors.ts';
import { at } from '../../engine/lists.ts';
import { amendAddress, checkedParameter } from '../address.ts';
import { changeSettings, settings } from '../settings.ts';
import { showing } from '../state.ts';
import { followFullScreen } from './full-screen.ts';
import { lookOf, MODE_NAMES, type Mode } from './modes.ts';
import { screen } from './screen.ts';

const fromAddress = signal<Mode>();

export const mode = computed((): Mode => {
  const card = showing.value?.card;
  if (!card || !screen.canShade.value) return 'sharp';
  return fromAddress.value ?? settings.value.displays[card.id] ?? card.display;
});

export function takeModeFromAddress(): void {
  fromAddress.value = checkedParameter('display', (value) => oneOf('display', value, MODE_NAMES));
}

export function chooseMode(chosen: Mode): void {
  const card = showing.value?.card;
  if (!card || !screen.canShade.value) return;
  changeSettings({ displays: { ...settings.value.displays, [card.id]: chosen } });
  fromAddress.value = undefined;
  amendAddress({ display: undefined });
}

export function nextMode(): void {
  chooseMode(at(MODE_NAMES, (MODE_NAMES.indexOf(mode.value) + 1) % MODE_NAMES.length));
}

export function startDisplay(): void {
  followFullScreen();
  effect(() => {
    const card = showing.value?.card;
    if (card) screen.setLook(lookOf(mode.value, card));
  });
}
