export const stillness = matchMedia('(prefers-reduced-motion: reduce)');
