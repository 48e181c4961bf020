import type { Mode } from '../display/modes.ts';

/** What changes how a game looks, sounds and is paced, and never the game. */
export interface PlayerSettings {
  display: Mode;
  /** Ticks of the game to each tick of real time. */
  speed: number;
  paused: boolean;
  /** Each of the script's pauses seems to last at least these ticks. Infinity waits for `endPause`. */
  leastPause: number;
  /** From 0 to 1. */
  volume: number;
  /** Whether a countdown waits for the player to start it. */
  holdsCountdown: boolean;
  /** Whether a recording goes straight on to its next move. */
  skipsThinking: boolean;
  /** A menu or a dialog is in front of the screen, so no countdown runs. */
  covered: boolean;
  /** The game stands still and takes no input. */
  locked: boolean;
}

export const USUAL_SETTINGS: PlayerSettings = {
  display: 'sharp',
  speed: 1,
  paused: false,
  leastPause: 0,
  volume: 0.7,
  holdsCountdown: false,
  skipsThinking: false,
  covered: false,
  locked: false,
};
