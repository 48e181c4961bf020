/** The display modes. See docs/displays.md. Lengths are in source pixels. */

interface Glass {
  /** The share of the light that the glass scatters. */
  glow: number;
  curvature: number;
  /** The radius of its corners. */
  corner: number;
  /** What is added on each side of the picture. */
  border: { x: number; y: number };
}

/** A colour tube, and the signal that feeds it. Its border is colour 0. */
export interface ColourTube extends Glass {
  phosphor: 'colour';
  /** How far brightness and colour each smear to either side along a line. */
  smear: [luma: number, chroma: number];
  /** How far brightness overshoots at an edge, where the set sharpens what the lead has softened. */
  ringing: number;
  /** The share of its colour that a line takes from the one above, as PAL's delay line does. */
  delayLine: number;
  /** The beam's deviation across its line, when black and when white. */
  beam: [dark: number, bright: number];
  /** The depth of the phosphor mask, from 0 to 1. */
  mask: number;
  /** Whether the mask's stripes are broken into staggered slots. */
  slotted: boolean;
  /** How long an afterimage takes to fall to 1/e. */
  persistenceMs: number;
}

/** A monochrome tube, with four dots to a source pixel. Its border is unlit. */
export interface PaperWhiteTube extends Glass {
  phosphor: 'paper-white';
}

export type Tube = ColourTube | PaperWhiteTube;

export interface ModeDescription {
  label: string;
  tube?: Tube;
}

const DESCRIPTIONS = {
  sharp: { label: 'Sharp' },
  crt: {
    label: 'TV',
    tube: {
      phosphor: 'colour',
      smear: [0.75, 2.4],
      ringing: 0.3,
      delayLine: 0.25,
      beam: [0.2, 0.34],
      mask: 0.22,
      slotted: true,
      persistenceMs: 10,
      glow: 0.05,
      curvature: 0.035,
      corner: 13,
      border: { x: 7, y: 6 },
    },
  },
  'st-colour': {
    label: 'ST colour',
    tube: {
      phosphor: 'colour',
      smear: [0.45, 0.45],
      ringing: 0,
      delayLine: 0,
      beam: [0.19, 0.3],
      mask: 0.14,
      slotted: false,
      persistenceMs: 0,
      glow: 0.035,
      curvature: 0.018,
      corner: 8,
      border: { x: 20, y: 15 },
    },
  },
  'st-mono': {
    label: 'ST mono',
    tube: {
      phosphor: 'paper-white',
      glow: 0.018,
      curvature: 0.01,
      corner: 8,
      border: { x: 12, y: 10 },
    },
  },
} satisfies Record<string, ModeDescription>;

export type Mode = keyof typeof DESCRIPTIONS;

export const MODES: Record<Mode, ModeDescription> = DESCRIPTIONS;
export const MODE_NAMES = Object.keys(MODES) as Mode[];

/** A mode as it applies to one game. */
export interface Look {
  /** There is none in `sharp`. */
  tube?: Tube;
  pixelAspect: number;
}

/** What a display must know of a game's picture. */
export interface Shape {
  /** A pixel's width over its height, on a television or a monitor. */
  pixelAspect: number;
  /** Whether it includes the machine's border, so that a colour tube adds none. */
  hasBorder?: boolean;
}

export function lookOf(mode: Mode, game: Shape): Look {
  const { tube } = MODES[mode];
  const { pixelAspect, hasBorder } = game;
  const fillsTheGlass = hasBorder && tube?.phosphor === 'colour';
  return { tube: fillsTheGlass ? { ...tube, border: { x: 0, y: 0 } } : tube, pixelAspect };
}
