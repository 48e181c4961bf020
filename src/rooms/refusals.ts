import type { HostRefusal } from './protocol.ts';
import type { RelayRefusal } from './relay.ts';

export const REFUSALS: Record<RelayRefusal | HostRefusal, string> = {
  'no such room': 'No room has that code. Check it against the host’s screen.',
  'too many wrong codes':
    'Too many wrong codes have come from this network. Trying again within a minute…',
  'room full': 'That room is full.',
  'too many rooms': 'This server has as many rooms as it can take. Try again later.',
  'code taken': 'Another room has this code. Close this one, and open a new one.',
  replaced: 'This room has been opened in another tab.',
  'too large': 'A message was too large for the server.',
  'too fast': 'That was too fast for the server. Trying again…',
  'not understood': 'The server did not understand this page. Reload it.',
  unavailable: 'The server cannot reach its rooms just now. Trying again…',
  locked: 'The host has locked the room.',
  removed: 'The host has removed you from the room.',
  closed: 'The host has closed the room. Thank you for playing!',
};
