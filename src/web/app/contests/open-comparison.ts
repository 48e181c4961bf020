import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';

export async function openComparison(app: App, given?: readonly File[] | string): Promise<void> {
  const comparing = await fetched('Compare scores', import('./comparing.tsx'));
  await comparing.openComparison(app, given);
}
