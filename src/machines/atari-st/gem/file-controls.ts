import type { Control } from '../../../engine/controls.ts';
import type { Area } from '../../../framebuffer/area.ts';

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
