/** What the page knows about a game: a card that is always loaded, and the rest once it is chosen. */
import type { ComponentType, VNode } from 'preact';
import type { Files } from '../../engine/disk.ts';
import type { Deal } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Run } from '../../engine/run.ts';
import type { Mode, Shape } from '../display/modes.ts';
import type { InputHooks } from '../player/input/input.ts';
import type { Transcribe } from '../player/narration.ts';
import type { Journal, StorableGame } from '../store/journal.ts';
import type { Store } from '../store/store.ts';
import type { Note } from '../widgets/notice.tsx';

export interface Card extends Shape {
  id: string;
  title: string;
  /** The machine or the tool that the original was made for. */
  origin: string;
  blurb: string;
  /** The URL of a picture of its screen. */
  picture: string;
  display: Mode;
  /** What Play sets for a newcomer, in a game that has more than one way to play. */
  firstOptions?: Options;
  /** Other ways in, each under its label: the options that it sets, or an item of the game's menu. */
  entrances?: Record<string, Options | string>;
  /** How the fragment of a link that only this game reads begins. */
  fragment?: string;
  load(): Promise<GamePage>;
  /** What its daily game is called, if it has one. */
  dailyTitle?: string;
  loadDaily?: () => Promise<{ dealOn(date: string): Deal; teaserOn?(date: string): Teaser }>;
  /** Whether that has the chooser's banner. */
  hasBanner?: boolean;
  /** Fetches the view of its workings, if it has one. */
  loadInside?: () => Promise<{ Inside: ComponentType<InsideProps> }>;
}

/** Inside is drawn again whenever the script moves on or the picture changes. It makes no move. */
export interface InsideProps {
  /** What is on the screen, played or watched. Undo, a seek and a new game each bring another. */
  run: Run;
  /** The tick of the picture on the screen. */
  tick: number;
  host: Host;
}

export interface GamePage extends StorableGame, Pick<InputHooks, 'typist'> {
  /** The options that New game offers, with words for each and for its values. */
  choices?: Record<string, { label: string; values: Record<string, string> }>;
  /** A New game dialog of its own, in place of those. */
  loadNewGame?(host: Host): Promise<ComponentType<NewGameProps>>;
  /** What the chooser's Play sets. */
  usualOptions?(host: Host): Promise<Options>;
  /** Always in sight, beside the screen. */
  Aside?: ComponentType<{ options: Options }>;
  /** Its own part of the menu, by label. */
  menu?: Record<string, (host: Host) => Promise<void>>;
  hasCountdown?: boolean;
  loadHelp(): Promise<{ Help: ComponentType }>;
  transcribe: Transcribe;
  /** Is given each run that is played, and returns what to call whenever its script moves on. */
  follow?(run: Run, host: Host): () => void;
  /** Takes what a link with the card's `fragment` holds. */
  takeLink?(text: string, host: Host): Promise<Arrival>;
  /** The best score that a finished run's luck allowed. */
  loadPar?(run: Run): Promise<number>;
  /**
   * Takes the files that were dropped on the page and are no recordings, whichever game is showing.
   * Text that was pasted while it is played is opened at once, and has no receipt.
   */
  receive?(given: readonly File[] | string, host: Host): Promise<Receipt | undefined>;
}

/** What a game made of the files that it was given. */
export interface Receipt {
  /** What it kept, and what it refused. */
  notes: Note[];
  /** The files that each need the screen, so that the app opens them one at a time. */
  openings: Opening[];
  /** Shows what it kept, if nothing else is opened. */
  show?: () => Promise<void>;
}

export interface Opening {
  name: string;
  open: () => Promise<void>;
}

export interface Setup {
  seed?: string;
  options?: Options;
  /** The disk to begin with, if not disk A: as it now is. */
  files?: Files;
  /** Whether that is the disk of someone's recording. */
  borrowed?: boolean;
  /** What it is filed under, if it is a contest. */
  contest?: string;
}

/** What the chooser shows of a daily puzzle. */
export interface Teaser {
  heading: string;
  words: string[];
}

export interface NewGameProps {
  host: Host;
  page: GamePage;
  /** The game on the screen, or else the last one. */
  previous: { seed: string; options: Options } | undefined;
  chosen: Options | undefined;
}

/** What a link has brought. */
export interface Arrival {
  /** For a game that the same link deals. */
  options: Options;
  /** For a link that deals none. */
  offer(): void;
}

/** What the app lends to a game's own dialogs. */
export interface Host {
  readonly store: Store;
  /** Shows a note until the player's next move. */
  notify(note: Note): void;
  /** Shows words over the game that its screen cannot, until they are set to nothing. */
  setCaption(words: string): void;
  /** Does some work, and shows the reason if it is refused. */
  attempt(work: () => unknown): void;
  openDialog(dialog: VNode): void;
  readonly closeDialog: () => void;
  /** New game, with some of its options already chosen. */
  openNewGame(game: string, chosen?: Options): Promise<void>;
  /** The game that was being played is kept under Recent. */
  newGame(game: string, setup?: Setup): Promise<void>;
  /** The session that is being played, if there is one. */
  playing(): Pick<Journal, 'run' | 'origin'> | undefined;
  /** Begins the game on the screen again, with the same options, and the same seed if that was chosen. */
  restart(): Promise<void>;
}
