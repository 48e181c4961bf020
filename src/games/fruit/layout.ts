/** Where things are on the screen. The places match the art in assets/fruit/cabinet.txt. */
import { area, type Area } from '../../framebuffer/area.ts';

export const SCREEN = { width: 320, height: 240 };

export const COLLECT = area(3, 207, 64, 18);
export const START = area(188, 207, 64, 18);
export const POUND_COIN = area(259, 157, 27, 28);
export const TEN_PENCE_COIN = area(282, 185, 35, 36);
export const REFILL = area(264, 224, 49, 14);
export const PURSE = area(258, 71, 60, 59);
export const SCORECARD = area(259, 157, 59, 81);
export const CHART_GLASS = area(12, 47, 231, 87);
export const BANK_NOTICE = area(19, 175, 41, 26);
export const SIGN = area(195, 177, 41, 19);

export const BANK_DISPLAY = area(17, 153, 45, 15);
export const WIN_DISPLAY = area(193, 153, 45, 15);
export const PURSE_DISPLAY = area(262, 139, 53, 15);

export const BANK_HEAP = { x: 34, y: 193 };
export const COIN_SLOT = { x: 247, y: 196 };
export const COIN_TRAY = { x: 127, y: 236 };

const REEL_PITCH = 40;

export function reelWindow(position: number): Area {
  return area(69 + position * REEL_PITCH, 139, 37, 62);
}

export function holdButton(position: number): Area {
  return area(68 + position * REEL_PITCH, 207, 39, 18);
}
