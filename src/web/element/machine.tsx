/** Joins an element's box to its state, once it has first been on screen. */
import { render } from 'preact';
import type { Result } from '../../engine/game.ts';
import type { Session } from '../../engine/session.ts';
import { ReplayController } from '../session/replay-controller.ts';
import { Contents } from './contents.tsx';
import { listenToBox } from './box-events.ts';
import { State } from './state.ts';
import { adoptStyles } from './styles.ts';
import type { WebGlQuota } from './webgl-quota.ts';

export class Machine {
  private readonly state: State;

  constructor(
    private readonly element: HTMLElement,
    private readonly box: HTMLElement,
    private readonly quota: WebGlQuota,
    siteUrl: string,
  ) {
    const attribute = (name: string): string | undefined => element.getAttribute(name) || undefined;
    const onResult = (detail: Result): void =>
      void element.dispatchEvent(
        new CustomEvent('result', { detail, bubbles: true, composed: true }),
      );
    const startsPaused = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const state = (this.state = new State({ attribute, onResult, siteUrl, startsPaused }));
    const root = box.getRootNode() as ShadowRoot;
    adoptStyles(root);
    listenToBox(root, box, state);
    state.controller.subscribe((controller) => {
      const kind = controller instanceof ReplayController ? 'watching' : 'playing';
      box.ariaLabel = controller?.card.title ?? 'Reels & Wheels';
      box.dataset.game = controller?.card.id ?? '';
      box.dataset.kind = controller ? kind : '';
    });
  }

  /** Is called when the attributes change, and when the element comes on or goes off screen. */
  follow(isOnScreen: boolean): void {
    const { element, box, state, quota } = this;
    state.isOnScreen.value = isOnScreen;
    void state.followAttributes();
    if (isOnScreen) render(<Contents {...{ element, box, state, quota }} />, box);
  }

  /** Disposes of the player. The game stays as it is, in case the element is put back. */
  detach(): void {
    render(null, this.box);
    this.state.isOnScreen.value = false;
  }

  session(): Session | undefined {
    return this.state.controller.peek()?.session;
  }
}
