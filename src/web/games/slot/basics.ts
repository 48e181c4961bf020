import type { Basics } from '../card.ts';

export const basics: Basics = {
  id: 'slot',
  title: 'Slot Machine',
  display: 'crt',
  pixelAspect: 1,
  hasBorder: true,
};
