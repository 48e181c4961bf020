import type { VNode } from 'preact';
import type { Member } from '../../../rooms/roster.ts';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { LocalOnly } from '../../widgets/local-only.tsx';
import type { Room } from './room.ts';

/** Who is here, what the host can do about each, and the way in for others. */
export function GuestList({ room }: { room: Room }): VNode {
  const { host } = room;
  const { members, isLocked } = host.roster;
  return (
    <section class="guests" data-changes={room.changes.value}>
      <LocalOnly />
      <div class="row">
        <strong role="status">
          {members.length === 1 ? '1 guest' : `${members.length} guests`}
        </strong>
        <label class="check">
          <input
            type="checkbox"
            checked={isLocked}
            onChange={(event) => host.lock(event.currentTarget.checked)}
          />
          Lock the room
        </label>
      </div>
      <ul>
        {members.map((member) => (
          <li key={member.id}>
            <span>
              <bdi>{member.name}</bdi> {host.isAway(member) && <small>away</small>}
            </span>
            <Place room={room} member={member} />
            <button
              class="quiet"
              aria-label={`Remove ${member.name}`}
              onClick={() => host.remove(member.id)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <CopyBox label="Link to the room" text={room.link} />
    </section>
  );
}

function Place({ room, member }: { room: Room; member: Member }): VNode | null {
  const { run, plan, host } = room;
  const { players, host: hasJudge } = run?.options ?? plan.options;
  if ((run?.game.id ?? plan.game) !== 'wheel' || (!run && hasJudge !== 'yes')) return null;
  const seats = run ? (players?.split(',') ?? []) : [];
  const choose = (value: string): void =>
    host.place(member.id, value === 'judge' ? value : value === '' ? null : Number(value));
  return (
    <select
      aria-label={`Place of ${member.name}`}
      value={member.isJudge ? 'judge' : String((run && member.seat) ?? '')}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{run ? 'Watching' : 'Player'}</option>
      {seats.map((name, seat) => (
        <option key={seat} value={seat}>
          {name}
        </option>
      ))}
      {hasJudge === 'yes' && <option value="judge">Host’s phone</option>}
    </select>
  );
}
