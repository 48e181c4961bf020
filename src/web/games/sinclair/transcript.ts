import type { ComputerView } from '../../../machines/sinclair/computer.ts';
import { spoken } from '../../../machines/sinclair/user.ts';
import type { Passage } from '../../player/narration.ts';

const WAITS = {
  command: 'Type a command or a line',
  input: 'Type an answer',
  pause: 'Press any key',
  scroll: 'Press N to stop, or another key to scroll',
};

export function transcribeScreen({ screen, waiting }: ComputerView): Passage[] {
  const rows = screen.map(spoken);
  return [
    ['Screen', rows.filter(Boolean)],
    ['The machine', [waiting ? WAITS[waiting] : 'The program is running, and Escape breaks in']],
  ];
}
