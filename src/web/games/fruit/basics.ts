import type { Basics } from '../card.ts';

export const basics: Basics = {
  id: 'fruit',
  title: 'Fruit Machine',
  display: 'sharp',
  pixelAspect: 1,
};
