import type { VNode } from 'preact';
import { Dialog } from '../../widgets/dialog.tsx';
import { QrCode } from '../../widgets/qr-code.tsx';
import type { Host } from '../host.ts';
import { GuestList } from './guest-list.tsx';
import type { Room } from './room.ts';

interface RoomProps {
  page: Host;
  room: Room;
}

/** In the bar, where a latecomer can read the code. */
export function RoomButton({ page, room }: RoomProps): VNode {
  return (
    <button
      class="room-button"
      onClick={() => page.openDialog(<RoomDialog page={page} room={room} />)}
    >
      Room <b>{room.code}</b>
    </button>
  );
}

function RoomDialog({ page, room }: RoomProps): VNode {
  const footer = (
    <div class="actions">
      <button onClick={() => page.attempt(() => page.openAddress(''))}>Choose another game</button>
    </div>
  );
  return (
    <Dialog title={`Room ${room.code}`} class="room" footer={footer}>
      <QrCode label="The link as a QR code" text={room.link} />
      <GuestList room={room} />
    </Dialog>
  );
}
