/** One run on one element. It knows nothing of the address bar, storage or other players. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { render, type ComponentType } from 'preact';
import { lookOf, type Shape } from '../display/modes.ts';
import { Screen, type TubeTrouble } from '../display/screen.ts';
import type { DeckParts } from './deck-buttons.tsx';
import { Deck, KEYS, USUAL_CHOICE } from './deck.tsx';
import './deck.css';
import { Driver } from './driver.ts';
import { DoubleClicks } from './input/double-click.ts';
import { firstOf, focusedNear, focusOn, keepFocus } from './input/focus.ts';
import { listenForLettingGo } from './input/hold.ts';
import { Input, type InputHooks } from './input/input.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { Narrator, type Transcribe } from './narration.ts';
import type { Source } from './pacer.ts';
import './player.css';
import { USUAL_SETTINGS, type PlayerSettings } from './settings.ts';
import { Speaker } from './speaker.ts';
import { Transcript } from './transcript.tsx';

export const GESTURES = ['pointerdown', 'click', 'keydown'];

export interface PlayerSetup extends Source, Partial<PlayerSettings>, InputHooks {
  shape: Shape;
  transcribe: Transcribe;
  Keyboard?: ComponentType<DeckParts>;
  /** Where it listens for keys, and for the gestures that allow sound. The root, unless told. */
  listensTo?: EventTarget;
  /** Whether there has already been such a gesture. */
  isTouched?: boolean;
  onTubeTrouble?: (trouble: TubeTrouble) => void;
}

export interface Player {
  readonly screen: HTMLElement;
  readonly input: Pick<Input, 'press' | 'key' | 'letGo' | 'prompt'>;
  /** Renewed whenever the script moves on. */
  readonly source: ReadonlySignal<Source>;
  readonly shownTick: ReadonlySignal<number>;
  /** Goes on with another run of the same game. */
  load(source: Source): void;
  configure(changes: Partial<PlayerSettings>): void;
  /** Brings the run up to the present, since the loop sleeps while nothing changes. */
  catchUp(): void;
  /** Runs a program's next line. */
  endPause(): void;
  /** Has the next key go to the game, and not to some button. */
  focus(): void;
  /** Tells a screen reader something. */
  say(words: string): void;
  /** Its elements, listeners, timers, sounds and GPU objects are gone. */
  dispose(): void;
}

export function createPlayer(root: HTMLElement, setup: PlayerSetup): Player {
  const { run, playback, shape, transcribe, listensTo = root, isTouched, ...rest } = setup;
  const { typist, onMove, onSkip, onRefusal, onTubeTrouble, Keyboard, ...chosen } = rest;
  const disposal = new AbortController();
  const settings = signal(USUAL_SETTINGS);
  const screen = new Screen(part('div', { className: 'screen' }), (trouble) =>
    onTubeTrouble?.(trouble),
  );
  const deck = part('section', { className: 'deck', ariaLabel: 'Controls', tabIndex: -1 });
  const transcript = part('div', { className: 'transcript' });
  const [speaker, narrator, clicks] = [new Speaker(), new Narrator(), new DoubleClicks()];
  const driver = new Driver(
    { run, playback },
    settings,
    { screen, speaker, narrator, transcribe },
    disposal.signal,
  );
  const input = new Input(driver, settings, { typist, onMove, onSkip, onRefusal });
  const parts = [screen.element, deck, transcript, narrator.element];
  root.append(...parts);

  /** Whoever plays by keys wants Space and Enter to reach the game next, and not some button. */
  const onPlayed = (wasText: boolean): void => {
    const focused = focusedNear(root);
    if (!deck.contains(focused)) focusOn(deck);
    else if (wasText && focused?.matches('button')) focusOn(firstOf(deck, KEYS));
  };
  listenToKeyboard(listensTo, { input, speaker, onPlayed }, disposal.signal);
  listenToPointer(screen, input, clicks, disposal.signal);
  listenForLettingGo(input, disposal.signal);
  // Never to any other button, where one Space too many would spend a coin or call a letter.
  keepFocus(
    deck,
    { home: () => deck, next: () => firstOf(deck, KEYS, USUAL_CHOICE) },
    disposal.signal,
  );
  screen.element.addEventListener('click', () => focusOn(deck), disposal);
  for (const gesture of GESTURES)
    listensTo.addEventListener(gesture, () => speaker.wake(), {
      capture: true,
      signal: disposal.signal,
    });
  // After the script has settled, since a typist may make moves of its own.
  const stopFollowing = driver.source.subscribe(() => queueMicrotask(() => input.follow()));

  const player: Player = {
    screen: screen.element,
    input,
    source: driver.source,
    shownTick: driver.shownTick,
    load(source) {
      deck.hidden = !!source.playback;
      input.reset(source.run);
      driver.load(source);
    },
    configure(changes) {
      // The time that has passed goes by the settings that it passed under.
      driver.catchUp();
      settings.value = { ...settings.peek(), ...changes };
      speaker.setVolume(settings.peek().volume);
      screen.setLook(lookOf(settings.peek().display, shape));
      driver.catchUp();
    },
    catchUp: () => driver.catchUp(),
    endPause() {
      driver.catchUp();
      driver.pacer.endPause();
    },
    focus: () => focusOn(firstOf(deck, KEYS) ?? deck),
    say: (words) => narrator.say(words),
    dispose() {
      disposal.abort();
      stopFollowing();
      for (const element of [deck, transcript]) render(null, element);
      screen.dispose();
      speaker.dispose();
      for (const element of parts) element.remove();
    },
  };
  if (isTouched) speaker.wake();
  player.configure(chosen);
  player.load({ run, playback });
  render(<Deck input={input} clicks={clicks} Keyboard={Keyboard} />, deck);
  render(<Transcript source={driver.source} transcribe={transcribe} />, transcript);
  return player;
}

function part(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}
