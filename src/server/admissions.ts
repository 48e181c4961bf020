/** Who may enter which room. */
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { codeOf, guestIdOf, roomIdOf } from '../rooms/ids.ts';
import { LIMITS, type RelayRefusal } from '../rooms/relay.ts';
import { channels, refuse, type Member, type Relay, type RelaySocket } from './channels.ts';

const hex = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const Credentials = v.variant('role', [
  v.object({ role: v.literal('host'), secret: hex }),
  v.object({
    role: v.literal('guest'),
    secret: hex,
    code: v.pipe(v.string(), v.maxLength(32)),
    room: v.optional(hex),
  }),
]);

type Present = Awaited<ReturnType<Relay['fetchSockets']>>;
type Decision = RelayRefusal | { member: Member; present: Present };

export class Admissions {
  /** The address of each host on this server. */
  private readonly hosts = new Map<RelaySocket, string>();
  private readonly wrongCodes = new RateLimiterMemory({
    points: LIMITS.wrongCodesPerMinute,
    duration: 60,
  });

  constructor(
    private readonly io: Relay,
    private readonly isBehindProxy: boolean,
  ) {}

  /** Puts a socket in its room, or else refuses it. */
  async admit(socket: RelaySocket): Promise<Member | undefined> {
    const decision = await this.decide(socket);
    if (typeof decision === 'string') refuse(socket, decision);
    if (typeof decision === 'string' || !socket.connected) return undefined;
    const { member, present } = decision;
    const { room, guest } = member;
    for (const other of present) if (other.data.guest === guest) refuse(other, 'replaced');
    socket.data = member;
    const own = guest ? channels.guest(room, guest) : channels.host(room);
    void socket.join([channels.code(codeOf(room)), channels.room(room), own]);
    if (!guest) this.hosts.set(socket, this.addressOf(socket));
    socket.on('disconnect', () => this.hosts.delete(socket));
    return member;
  }

  private async decide(socket: RelaySocket): Promise<Decision> {
    const { success, output: given } = v.safeParse(Credentials, socket.handshake.auth);
    // What other servers can fetch of a socket must hold no secret.
    socket.handshake.auth = {};
    if (!success) return 'not understood';
    const address = this.addressOf(socket);
    if (given.role === 'host') return this.decideOnHost(roomIdOf(given.secret), address);

    const present = given.room
      ? await this.io.in(channels.room(given.room)).fetchSockets()
      : await this.lookUp(given.code, address);
    if (typeof present === 'string') return present;
    const room = present[0]?.data.room;
    if (!room) return 'no such room';
    const guest = guestIdOf(room, given.secret);
    const others = present.filter(({ data }) => data.guest && data.guest !== guest);
    if (others.length >= LIMITS.guestsPerRoom) return 'room full';
    return { member: { room, guest, hasHost: present.some(({ data }) => !data.guest) }, present };
  }

  private async decideOnHost(room: string, address: string): Promise<Decision> {
    const present = await this.io.in(channels.code(codeOf(room))).fetchSockets();
    if (present.some(({ data }) => data.room !== room)) return 'code taken';
    const fromThere = [...this.hosts.values()].filter((each) => each === address).length;
    const isFull = this.hosts.size >= LIMITS.rooms || fromThere >= LIMITS.roomsPerAddress;
    return isFull && present.length === 0
      ? 'too many rooms'
      : { member: { room, hasHost: true }, present };
  }

  /** Past the limit a right code is refused too, or the refusal would tell which were wrong. */
  private async lookUp(code: string, address: string): Promise<Present | RelayRefusal> {
    const present = await this.io.in(channels.code(code)).fetchSockets();
    const tally = await (present.length > 0
      ? this.wrongCodes.get(address)
      : this.wrongCodes.penalty(address));
    return (tally?.consumedPoints ?? 0) > LIMITS.wrongCodesPerMinute
      ? 'too many wrong codes'
      : present;
  }

  /** A proxy adds the address that it saw to the end of the list. One IPv6 line has a whole /64. */
  private addressOf({ handshake: { address, headers } }: RelaySocket): string {
    const forwarded = this.isBehindProxy ? headers['x-forwarded-for']?.toString() : undefined;
    const seen = forwarded?.split(',').at(-1)?.trim() ?? address;
    return /^(?:[\da-f]+:){4}/i.exec(seen)?.[0] ?? seen;
  }
}
