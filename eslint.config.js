import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const barMath = (names, message) =>
  names.map((property) => ({ object: 'Math', property, message }));
const chance = barMath(['random'], 'Draw from a named stream.');
const inexact = barMath(
  'sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt'.split(' '),
  'Its result differs between JavaScript engines.',
);
const time = ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'];

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/index.ts', 'src/{engine,framebuffer,audio,machines,puzzles,games}/**'],
    rules: {
      'no-restricted-globals': ['error', ...time],
      'no-restricted-properties': ['error', ...chance, ...inexact],
    },
  },
  { files: ['src/audio/**'], rules: { 'no-restricted-properties': ['error', ...chance] } },
);
