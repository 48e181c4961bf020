/** GEM's menu bar, and its drop-down menus. */
import type { Control } from '../../../engine/controls.ts';
import { sum } from '../../../engine/lists.ts';
import { area, type Area } from '../../../framebuffer/area.ts';
import { SCREEN } from '../computer.ts';
import { CELL, light, type Gem } from './widgets.ts';

export const MENU_BAR = area(0, 0, SCREEN.width, 10);

export interface Item {
  label: string;
  enabled?: boolean;
  ticked?: boolean;
}

/** A null item is a dividing line. */
export interface Menu {
  title: string;
  items: (Item | null)[];
}

const ITEM_HEIGHT = 9;

/** `Show Info...` is `show-info`. */
export function idOf(label: string): string {
  return (label.toLowerCase().match(/[a-z]+/g) ?? []).join('-');
}

export function menuControls(menus: readonly Menu[], open: Menu | undefined): Control[] {
  const titles = menus.map((menu) => ({
    id: `menu:${idOf(menu.title)}`,
    label: menu.title,
    enabled: true,
    keys: [menu.title.charAt(0)],
    area: titleArea(menus, menu),
    marked: menu === open ? 'open' : undefined,
  }));
  if (!open) return titles;
  const items = open.items.flatMap((item, row) => {
    if (!item) return [];
    const { label, enabled = false, ticked } = item;
    return [
      {
        id: `item:${idOf(label)}`,
        label,
        enabled,
        keys: [],
        area: itemArea(menus, open, row),
        group: 'Menu',
        marked: ticked ? 'ticked' : undefined,
      },
    ];
  });
  return [
    ...titles,
    ...items,
    {
      id: 'cancel',
      label: 'Close menu',
      enabled: true,
      keys: ['Escape'],
      area: SCREEN,
      group: 'Menu',
    },
  ];
}

export function drawMenus(gem: Gem, menus: readonly Menu[], open: Menu | undefined): void {
  gem.box(MENU_BAR);
  for (const menu of menus) {
    const place = titleArea(menus, menu);
    if (menu === open) gem.box(place, 0, true);
    gem.text(menu.title, place.x + CELL, 1, menu === open ? gem.white : gem.black);
  }
  if (!open) return;
  gem.box({ ...itemArea(menus, open, 0), height: open.items.length * ITEM_HEIGHT + 1 });
  open.items.forEach((item, row) => {
    const { x, y, width } = itemArea(menus, open, row);
    if (item?.ticked) gem.icon('tick', x + 3, y + 1);
    if (item)
      gem.text(item.label, x + 2 * CELL, y + 1, item.enabled ? gem.black : light(gem.black));
    else gem.surface.fill(area(x, y + 4, width, 1), light(gem.black));
  });
}

function titleArea(menus: readonly Menu[], menu: Menu): Area {
  const widthOf = ({ title }: Menu): number => (title.length + 2) * CELL;
  return area(
    CELL + sum(menus.slice(0, menus.indexOf(menu)).map(widthOf)),
    0,
    widthOf(menu),
    MENU_BAR.height,
  );
}

function itemArea(menus: readonly Menu[], menu: Menu, row: number): Area {
  const width = (Math.max(...menu.items.map((item) => item?.label.length ?? 0)) + 3) * CELL;
  const x = Math.min(titleArea(menus, menu).x, SCREEN.width - width - 2);
  return area(x, MENU_BAR.height + 1 + row * ITEM_HEIGHT, width, ITEM_HEIGHT);
}
