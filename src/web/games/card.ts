/** What the page knows about a game: a card that is always loaded, and the rest once it is chosen. */
import type { ComponentType } from 'preact';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Mode } from '../display/modes.ts';

export interface Card {
  id: string;
  title: string;
  /** The machine or the tool that the original was made for. */
  origin: string;
  blurb: string;
  /** The URL of a picture of its screen. */
  picture: string;
  display: Mode;
  /** A pixel's width over its height, on a television or a monitor. */
  pixelAspect: number;
  /** Whether its picture includes the machine's border, so that a colour tube adds none. */
  hasBorder?: boolean;
  /** The options of the usual way in, where other ways set them otherwise. */
  usual?: Options;
  /** Other ways in, each a label and the options that it sets. */
  entrances?: Record<string, Options>;
  load(): Promise<GamePage>;
}

export interface GamePage {
  game: Game;
  /** The options that the page offers, with words for each and for its values. */
  choices?: Record<string, { label: string; values: Record<string, string> }>;
  /** Shown beside the screen. */
  Panel?: ComponentType<PanelProps>;
  loadHelp(): Promise<{ Help: ComponentType }>;
  /** The screen in words, for a player who cannot see it. */
  transcribe(shown: PanelProps): Passage[];
  /** What a challenge sets, whatever its sender's options were. */
  challengeOptions?: Options;
  /** Takes a file that was dropped on the page and is no recording. */
  openFile?: (file: File) => void;
}

/** A panel is given its own game's view and options, afresh whenever the script moves on. */
export interface PanelProps {
  view: unknown;
  options: Options;
}

export type Passage = [heading: string, lines: string[]];
