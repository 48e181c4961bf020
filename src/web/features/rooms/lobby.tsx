/** In place of the chooser while a room is open: the invitation, and the choice of the next game. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Options } from '../../../engine/options.ts';
import { paintFrame } from '../../widgets/frame-canvas.ts';
import { Segments } from '../../widgets/segments.tsx';
import type { Host } from '../host.ts';
import { PuzzleChoice } from '../new-game/puzzle-choice.tsx';
import { GuestList } from './guest-list.tsx';
import type { Room } from './room.ts';

// prettier-ignore
const CHOICES = {
  game: [['wheel', 'Take turns'], ['toss-up', 'Everyone at once']],
  rules: [['friendly', 'Friendly'], ['original', 'Original']],
  rounds: [['1', '1'], ['3', '3'], ['5', '5'], ['all', 'Every puzzle']],
} as const;

const ABOUT = {
  wheel: 'Wheel, with a seat for each device. More than six play in teams.',
  'toss-up': 'The letters turn one by one, and everybody types. The sooner, the more it wins.',
};

export function Lobby({ page, room }: { page: Host; room: Room }): VNode {
  const { plan, host } = room;
  const { game, options } = plan;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isStarting, setStarting] = useState(false);
  const picture = room.lobbyPicture();
  useLayoutEffect(() => paintFrame(canvas.current, picture), [picture]);
  const change = (changes: Options): void =>
    room.changePlan({ ...plan, options: { ...options, ...changes } });
  const start = (): void => {
    setStarting(true);
    page.attempt(() => room.start().finally(() => setStarting(false)));
  };
  return (
    <main class="lobby" tabIndex={-1} data-home data-changes={room.changes.value}>
      <canvas
        ref={canvas}
        width={picture.width}
        height={picture.height}
        role="img"
        aria-label={`QR code to join. The room’s code is ${Array.from(room.code).join(' ')}.`}
      />
      <div class="panel">
        <div class="row">
          <h1>Room {room.code}</h1>
          <button class="quiet" onClick={() => room.close()}>
            Close the room
          </button>
        </div>
        <Segments
          label="Game"
          choices={CHOICES.game}
          value={game}
          onChoose={(chosen) => room.changePlan({ ...plan, game: chosen })}
        />
        <p class="small-print">{ABOUT[game]}</p>
        <PuzzleChoice
          store={page.store}
          sent={undefined}
          value={options.file ?? ''}
          onChoose={(file) => change({ file })}
        />
        {game === 'wheel' && (
          <>
            <Segments
              label="Rules"
              choices={CHOICES.rules}
              value={options.rules ?? 'original'}
              onChoose={(rules) => change({ rules })}
            />
            <Segments
              label="Rounds"
              choices={CHOICES.rounds}
              value={options.rounds ?? '3'}
              onChoose={(rounds) => change({ rounds })}
            />
            <label class="check">
              <input
                type="checkbox"
                checked={options.host === 'yes'}
                onChange={(event) => change({ host: event.currentTarget.checked ? 'yes' : 'no' })}
              />
              Host judges answers that are said aloud
            </label>
          </>
        )}
        <button
          class="primary"
          data-room="start"
          disabled={isStarting || host.roster.members.length === 0}
          onClick={start}
        >
          Start
        </button>
        <GuestList room={room} />
      </div>
    </main>
  );
}
