import { keepFocus } from './focus.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenForLettingGo } from './hold.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

export function listenToPlayer(): void {
  listenToKeyboard();
  listenToPointer();
  listenToGamepads();
  listenForLettingGo();
  keepFocus();
}
