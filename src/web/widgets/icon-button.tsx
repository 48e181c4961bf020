import type { VNode } from 'preact';

const SPEAKER = 'M2 6v4h2.5L8 13V3L4.5 6z';

/** Strokes on a square of 16. */
const ICONS = {
  play: 'M4.5 3v10l8.5-5z',
  pause: 'M5 3v10M11 3v10',
  again: 'M2.8 9.5a5.4 5.4 0 1 0 .7-4.5M3 2v3.5h3.5',
  sound: `${SPEAKER}M10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8`,
  muted: `${SPEAKER}M11 6.25l3.5 3.5m0-3.5L11 9.75`,
  clock: 'M8 4a5 5 0 1 0 .01 0M6.5 1.5h3M6.75 7.5v3M9.25 7.5v3',
  fullScreen: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  isPressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, isPressed, onClick }: IconButtonProps): VNode {
  return (
    <button
      class="quiet icon"
      aria-label={label}
      aria-pressed={isPressed}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
