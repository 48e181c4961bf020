/** A controller's screen, deck and notes. The site and the element both mount this. */
import { effect, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createPlayer, type Player, type PlayerSetup } from '../player/player.tsx';
import type { PlayerSettings } from '../player/settings.ts';
import type { Notes } from '../widgets/notes.ts';
import { NoteList } from '../widgets/notice.tsx';
import { sheetOf } from '../widgets/sheet.ts';
import type { Controller } from './controller.ts';

interface GameViewProps extends Pick<PlayerSetup, 'listensTo' | 'isTouched' | 'onTubeTrouble'> {
  controller: Controller;
  notes: Notes;
  /** Whether the notes are being shown somewhere else, such as in a dialog. */
  hidesNotes?: boolean;
  /** It is called again whenever a signal that it reads changes. */
  settings: () => Partial<PlayerSettings>;
  /** Is given the player when it is made, and may return what to call before it is disposed of. */
  onPlayer?: (player: Player, root: HTMLElement) => (() => void) | undefined;
  onMove?: () => void;
}

/** The player lasts as long as the game is the same one, so that a new session keeps its canvas. */
export function GameView(props: GameViewProps): VNode {
  const { controller, notes, hidesNotes } = props;
  const root = useRef<HTMLDivElement>(null);
  const player = useRef<Player | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!root.current) return undefined;
    const unstyle = adoptStyles(root.current, controller.module.styles);
    const made = (player.current = makePlayer(root.current, () => latest.current));
    const release = props.onPlayer?.(made, root.current);
    return () => {
      release?.();
      made.dispose();
      unstyle();
    };
  }, [controller.module]);
  useLayoutEffect(
    () => player.current && connect(controller, player.current, () => latest.current.settings()),
    [controller],
  );
  return (
    <>
      <Caption controller={controller} />
      <div class="notes">{!hidesNotes && <NoteList notes={notes} />}</div>
      <div class="player" ref={root} />
    </>
  );
}

function Caption({ controller: { module, player } }: { controller: Controller }): VNode | null {
  const run = module.caption && player.value?.source.value.run;
  const words = run && module.caption?.(run.view());
  return words ? (
    <p class="caption" role="note" dir="auto" tabIndex={0} ref={makeRoom}>
      {words}
    </p>
  ) : null;
}

/** The caption shares the screen's place in every layout, so the screen must know its height. */
function makeRoom(caption: HTMLElement | null): () => void {
  const { style } = caption?.parentElement ?? {};
  const observer = new ResizeObserver(() =>
    style?.setProperty('--caption', `${caption?.offsetHeight ?? 0}px`),
  );
  if (caption) observer.observe(caption);
  return () => {
    observer.disconnect();
    style?.removeProperty('--caption');
  };
}

function makePlayer(root: HTMLElement, props: () => GameViewProps): Player {
  const { controller, notes, settings, listensTo, isTouched, onTubeTrouble } = props();
  const { card, module, source } = controller;
  return createPlayer(root, {
    ...source.peek(),
    ...untracked(settings),
    shape: card,
    transcribe: module.transcribe,
    typist: module.typist,
    Keyboard: module.Keyboard,
    listensTo,
    isTouched,
    onTubeTrouble,
    onMove() {
      props().controller.paused.value = false;
      notes.clearPassing();
      props().onMove?.();
    },
    onSkip: (words) => words && notes.add({ words }),
    onRefusal: (words) => notes.add({ words }),
  });
}

/** Returns a function that parts them again. */
function connect(
  controller: Controller,
  player: Player,
  settings: GameViewProps['settings'],
): () => void {
  const stopLoading = controller.source.subscribe((source) => {
    const { run, playback } = player.source.peek();
    if (run !== source.run || playback !== source.playback) player.load(source);
  });
  const stopConfiguring = effect(() => {
    const chosen = settings();
    const paused = controller.paused.value || !!chosen.paused;
    untracked(() => player.configure({ ...chosen, paused }));
  });
  controller.player.value = player;
  return () => {
    stopLoading();
    stopConfiguring();
    controller.player.value = undefined;
  };
}

/** In the document or the shadow root that holds an element. Returns a function that removes them. */
function adoptStyles(element: Element, styles: string): () => void {
  const [root, sheet] = [element.getRootNode() as Document | ShadowRoot, sheetOf(styles)];
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet));
}
