/** The display modes. See docs/displays.md. */

/** A cathode-ray tube, and the signal that feeds it. Lengths are in source pixels. */
export interface Tube {
  /** How far brightness and colour each smear along a line: a Gaussian's deviation. */
  lumaBlur: number;
  chromaBlur: number;
  /** The beam's deviation across its line, when black and when white. */
  beam: [dark: number, bright: number];
  /** The depth of the phosphor mask, from 0 to 1. */
  mask: number;
  /** The share of the light that the glass scatters. */
  glow: number;
  curvature: number;
  /** How long an afterimage takes to fall to 1/e. */
  persistenceMs: number;
  /** What is added on each side of the picture, in colour 0. */
  border: { x: number; y: number };
}

export interface ModeDescription {
  label: string;
  tube?: Tube;
}

const DESCRIPTIONS = {
  sharp: { label: 'Sharp' },
  crt: {
    label: 'TV',
    tube: {
      lumaBlur: 0.3,
      chromaBlur: 1.05,
      beam: [0.22, 0.36],
      mask: 0.22,
      glow: 0.07,
      curvature: 0.03,
      persistenceMs: 14,
      border: { x: 4, y: 3 },
    },
  },
  'st-colour': {
    label: 'ST colour',
    tube: {
      lumaBlur: 0.2,
      chromaBlur: 0.2,
      beam: [0.2, 0.33],
      mask: 0.1,
      glow: 0.04,
      curvature: 0.015,
      persistenceMs: 0,
      border: { x: 20, y: 16 },
    },
  },
} satisfies Record<string, ModeDescription>;

export type Mode = keyof typeof DESCRIPTIONS;

export const MODES: Record<Mode, ModeDescription> = DESCRIPTIONS;
export const MODE_NAMES = Object.keys(MODES) as Mode[];
