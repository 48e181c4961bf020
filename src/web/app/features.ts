import { lazy } from '../widgets/lazy.ts';

export type Features = typeof import('../features/index.ts');

export function loadFeatures(): Promise<Features> {
  return lazy('That part of the page', import('../features/index.ts'));
}
