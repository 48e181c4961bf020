/** The types of `reels-and-wheels/element`. See docs/embedding.md. */
import type { Result, Session } from './index.ts';

/** It bubbles, and its `detail` is the session's result. */
export type ResultEvent = CustomEvent<Result>;

export interface ReelsAndWheelsElement extends HTMLElement {
  /** The game that is played or watched. There is none until the element has come on screen. */
  readonly session: Session | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'reels-and-wheels': ReelsAndWheelsElement;
  }

  interface GlobalEventHandlersEventMap {
    result: ResultEvent;
  }
}
