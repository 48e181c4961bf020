/** Joins an element's box to its state, once it has first been on screen. */
import { render } from 'preact';
import type { Result } from '../../engine/game.ts';
import type { Session } from '../../engine/session.ts';
import { Contents } from './contents.tsx';
import { listenToBox } from './listening.ts';
import { State } from './state.ts';
import { adoptStyles } from './styles.ts';
import type { Tubes } from './tubes.ts';

export class Machine {
  private readonly state: State;
  private hasCaughtUp = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly box: HTMLElement,
    private readonly tubes: Tubes,
  ) {
    const attribute = (name: string): string | undefined => element.getAttribute(name) || undefined;
    const tell = (detail: Result): void =>
      void element.dispatchEvent(
        new CustomEvent('result', { detail, bubbles: true, composed: true }),
      );
    const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const state = (this.state = new State(attribute, tell, prefersStillness));
    const root = box.getRootNode() as ShadowRoot;
    const adoptGameStyles = adoptStyles(root);
    listenToBox(root, box, state);
    state.showing.subscribe((showing) => {
      adoptGameStyles(showing?.embedded.styles ?? '');
      box.ariaLabel = showing?.embedded.title ?? 'Reels & Wheels';
      box.dataset.game = showing?.embedded.id ?? '';
      box.dataset.kind = showing?.kind ?? '';
    });
  }

  /** Is called when the attributes change, and when the element comes on or goes off screen. */
  follow(isOnScreen: boolean): void {
    const { element, box, state, tubes } = this;
    state.isOnScreen.value = isOnScreen;
    void state.followAttributes();
    if (isOnScreen) render(<Contents {...{ element, box, state, tubes }} />, box);
  }

  /** Disposes of the player. The game stays as it is, in case the element is put back. */
  putAway(): void {
    render(null, this.box);
    this.state.isOnScreen.value = false;
  }

  /** The loop may be asleep. It is woken once, so that time stands still while a script runs. */
  session(): Session | undefined {
    if (!this.hasCaughtUp) {
      this.hasCaughtUp = true;
      queueMicrotask(() => (this.hasCaughtUp = false));
      this.state.player.peek()?.catchUp();
    }
    return this.state.session.peek();
  }
}
