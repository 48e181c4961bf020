/** Any gamepad with the standard layout. Browsers send no event for a button, so it is polled. */
import type { Player } from '../../player/player.tsx';
import { closeMenu } from '../../widgets/close-menu.ts';
import type { App } from '../app.ts';
import { goHome } from '../focus-home.ts';
import { steer, steeredWidget, type Direction } from './steering.ts';

type Input = Direction | 'press' | 'back';

const BUTTONS: Record<Input, number> = { press: 0, back: 1, up: 12, down: 13, left: 14, right: 15 };
const LEAST_TILT = 0.6;
const REPEAT_MS = { first: 400, later: 110 };

const GAMEPAD = 'gamepad';

/** While the page has this class, the focus is always shown, and always on a widget. */
const IN_USE = 'gamepad';

export function listenToGamepads(app: App): void {
  const { classList } = document.documentElement;
  /** The inputs that are down, each with the time at which it would repeat. */
  const down = new Map<Input, number>();
  let polling = 0;

  const poll = (now: number): void => {
    const player = app.player.peek();
    // Pedals and throttles have no mapping, and rest with an axis at its end.
    const pads = navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => !!pad && pad.mapping !== '');
    polling = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    const inputs = new Set(pads.flatMap(inputsOf));
    for (const input of down.keys()) if (!inputs.has(input)) down.delete(input);
    if (!inputs.has('press')) player?.input.letGo(GAMEPAD);
    for (const input of inputs) {
      const repeatsAt = down.get(input);
      if (repeatsAt !== undefined && now < repeatsAt) continue;
      const wait = repeatsAt === undefined ? REPEAT_MS.first : REPEAT_MS.later;
      down.set(input, input === 'press' || input === 'back' ? Infinity : now + wait);
      classList.add(IN_USE);
      if (input === 'press') pressWidget(player);
      else if (input === 'back') goBack(player);
      else steer(input);
    }
    if (classList.contains(IN_USE)) steeredWidget();
  };
  const start = (): void => {
    polling ||= requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', start);
  start();
  for (const other of ['pointerdown', 'keydown'])
    addEventListener(other, () => classList.remove(IN_USE));
}

function inputsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Input[] {
  const inputs = (Object.keys(BUTTONS) as Input[]).filter(
    (name) => buttons[BUTTONS[name]]?.pressed,
  );
  // A stick goes only the way that it leans most, or a slant would make two moves.
  if (Math.max(Math.abs(x), Math.abs(y)) < LEAST_TILT) return inputs;
  if (Math.abs(x) > Math.abs(y)) return [...inputs, x < 0 ? 'left' : 'right'];
  return [...inputs, y < 0 ? 'up' : 'down'];
}

function pressWidget(player: Player | undefined): void {
  const widget = steeredWidget();
  const held = widget?.matches('.hold') ? widget.dataset.control : undefined;
  if (held) player?.input.press(held, GAMEPAD);
  else widget?.click();
}

/** Out of a dialog, or from the bar or its menu to the deck. There, it rubs out. */
function goBack(player: Player | undefined): void {
  const dialog = document.querySelector('dialog');
  if (dialog) dialog.close();
  else if (!document.activeElement?.closest('.deck')) {
    closeMenu();
    goHome();
  } else if (player?.input.prompt?.typing.includes('Backspace')) player.input.key('Backspace');
}
