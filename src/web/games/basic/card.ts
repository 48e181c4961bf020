import picture from '../../../../assets/page/slot.png?no-inline';
import type { Card } from '../card.ts';

export const basic: Card = {
  id: 'basic',
  title: 'Spectrum BASIC',
  origin: 'Sinclair BASIC',
  blurb: 'Any type-in, seeded and recorded.',
  picture,
  display: 'crt',
  pixelAspect: 1,
  hasBorder: true,
  options: {},
  load: async () => (await import('./module.tsx')).module,
};
