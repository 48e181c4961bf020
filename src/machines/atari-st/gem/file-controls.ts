import type { Control } from '../../../engine/controls.ts';
import type { Area } from '../../../framebuffer/area.ts';

export function scrollControls(
  arrows: { up: Area; down: Area },
  can: { up: boolean; down: boolean },
): Control[] {
  return [
    { id: 'scroll-up', label: 'Up', enabled: can.up, keys: ['ArrowUp'], area: arrows.up },
    { id: 'scroll-down', label: 'Down', enabled: can.down, keys: ['ArrowDown'], area: arrows.down },
  ];
}

/** A click selects a file or an icon, and a double click opens it. Out of sight, it has no area. */
export function fileControls(
  verb: 'file' | 'select',
  name: string,
  area: Area | undefined,
  selected: string | null,
  label = name,
): Control[] {
  const shared = { enabled: true, keys: [], area, group: 'Files' };
  return [
    { ...shared, id: `${verb}:${name}`, label, marked: name === selected ? 'selected' : undefined },
    { ...shared, id: `open:${name}`, label: `Open ${label}`, gesture: 'double', cap: 'Open' },
  ];
}
