/** What the machine takes from its user, in each of its states. */
import { typedKey, type Action, type Control } from '../../engine/controls.ts';
import { range } from '../../engine/lists.ts';
import { prompt, type Prompt } from '../../engine/script.ts';
import { codeOf, SPACE, unicodeOf } from './characters.ts';
import { isKey, NAMED_KEYS } from './keyboard.ts';

const control = (id: string, label: string, ...keys: string[]): Control => ({
  id,
  label,
  enabled: true,
  keys,
});

export const BREAK = control('break', 'BREAK', 'Escape');
export const EDIT = control('edit', 'Edit line', 'F8');
export const CLEAR_LINE = control('clear', 'Clear line', 'Escape');
export const GRAPHICS = control('graphics', 'Graphics', 'F9');
export const SKIP = control('skip', 'Skip the tape');

/** A control that enters its text at INPUT, in place of whatever was typed. */
export interface Answer extends Control {
  text: string;
}

const EDITING_KEYS = [
  ...range(96).map((index) => unicodeOf(SPACE + index)),
  ...NAMED_KEYS,
  ...['Delete', 'Home', 'End'],
];

export interface KeyMove {
  kind: 'typed' | 'down' | 'up';
  key: string;
}

export function keyMoveOf(action: Action): KeyMove | undefined {
  const [, kind, key = ''] = /^(key|down|up):(.+)/.exec(action) ?? [];
  return kind ? { kind: kind === 'down' || kind === 'up' ? kind : 'typed', key } : undefined;
}

/** The number of the line that `edit:420` brings down. */
export function lineToEdit(action: Action): number | undefined {
  return /^edit:\d{1,5}$/.test(action) ? Number(action.slice('edit:'.length)) : undefined;
}

function takesKey(action: Action): boolean {
  return isKey(keyMoveOf(action)?.key ?? '');
}

function takesText(action: Action): boolean {
  return takesKey(action) || codeOf(typedKey(action) ?? '') !== undefined;
}

/** While a program runs, pauses or asks `scroll?`. */
export function keysPrompt(ticks: number, controls: Control[] = [BREAK]): Prompt {
  return prompt(controls, { ticks, clocked: true, takes: takesKey });
}

export function inputPrompt(answers: readonly Answer[]): Prompt {
  return prompt([...answers, BREAK], { typing: EDITING_KEYS, clocked: true, takes: takesText });
}

export function commandPrompt(hasLine: (number: number) => boolean, canEdit: boolean): Prompt {
  return prompt([{ ...EDIT, enabled: canEdit }, CLEAR_LINE, GRAPHICS], {
    typing: EDITING_KEYS,
    clocked: true,
    takes: (action) => takesText(action) || hasLine(lineToEdit(action) ?? -1),
  });
}
