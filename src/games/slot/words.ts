import type { ModelName } from '../../machines/sinclair/models.ts';
import { DOLLAR, dollars } from './rules.ts';

const SYMBOL_NAMES: Record<ModelName, string[]> = {
  spectrum: ['blank', 'top left', 'bottom right', 'seven', 'bottom left', 'bar'],
  zx81: ['solid', 'left corner', 'right corner', 'seven', 'grey', 'half grey'],
};

/** What to call a reel's symbol, for a player who cannot see it. */
export function symbolName(symbol: number, machine: ModelName): string {
  return SYMBOL_NAMES[machine][symbol] ?? String(symbol);
}

/** An amount from the view, which counts in dollars and not in cents. */
export function amount(inDollars: number): string {
  return dollars(Math.round(inDollars * DOLLAR));
}
