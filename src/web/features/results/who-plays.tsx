/** On a shared computer: whose try at a contest this is. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME, nameFrom, personOf } from '../../../contests/finish.ts';
import { InputError } from '../../../engine/errors.ts';
import { playThrough } from '../../../engine/playback.ts';
import { isHomework, runFor } from '../../session/contest.ts';
import { contestOf } from '../../session/create-controller.ts';
import type { GameLaunch } from '../../session/launch.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { localResults } from '../../store/contests.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { openTable } from './results-dialog.tsx';
import { tableAt } from './tables.ts';

interface Player {
  name: string;
  isFinished: boolean;
  /** What leads to their game. */
  launch: Partial<GameLaunch>;
}

interface WhoProps {
  host: Host;
  launch: GameLaunch;
  title: string | undefined;
  players: readonly Player[];
  onBegin: (name: string) => Promise<void>;
  onResults: (() => Promise<void>) | undefined;
}

export async function askWhoPlays(host: Host, launch: GameLaunch): Promise<void> {
  const { run, game } = launch;
  const contest = contestOf(launch, host.store);
  if (!run || !contest) return;
  // Whoever is asked may not have played yet, so the answers are hidden again.
  await contest.update((row) => (row.list ? { playing: '', ...row } : row));
  const [row, sessions] = [await contest.load(), await contest.sessions()];
  const players = Object.entries(row.players).flatMap(([id, name]): Player[] => {
    const session = sessions.find((each) => each.id === id);
    if (session)
      return [{ name, isFinished: session.hasResult, launch: { resume: { session: id } } }];
    // A result outlasts its session.
    const result = row.results.find((each) => each.session === id);
    const played = result && playThrough(game.module.game, result.recording);
    return played ? [{ name, isFinished: true, launch: { run: played, player: name } }] : [];
  });
  const begin = (name: string): Promise<void> => {
    if (name === '') throw new InputError('Type your name first.');
    if (players.some((player) => personOf(player.name) === personOf(name)))
      throw new InputError(
        `${name} has played here. If that is you, press your name; if not, add an initial.`,
      );
    return host.open({ ...launch, run: runFor(run, name), player: name });
  };
  const title =
    row.list && [isHomework(run) && 'Homework', row.list.title].filter(Boolean).join(': ');
  const showResults = (): Promise<void> => openTable(host, tableAt(contest.key));
  host.openDialog(
    <WhoPlays
      host={host}
      launch={launch}
      title={title}
      players={players}
      onBegin={begin}
      onResults={localResults(row).length > 0 ? showResults : undefined}
    />,
  );
}

/** The game on the screen stays its player's, who must have a name by now. */
export function handOver(
  host: Host,
  { game, run, contestId, link }: PlayController,
): Promise<void> {
  return askWhoPlays(host, {
    kind: 'contest',
    game,
    run,
    deal: contestId,
    fragment: link.fragment,
  });
}

function WhoPlays({ host, launch, title, players, onBegin, onResults }: WhoProps): VNode {
  const [typed, setTyped] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    host.attempt(() => onBegin(nameFrom(typed)));
  };
  const footer = onResults && (
    <button onClick={() => host.attempt(onResults)}>See or send this computer’s results</button>
  );
  return (
    <Dialog title="Who is playing?" class="who-plays" footer={footer}>
      {title && <h3>{title}</h3>}
      <form onSubmit={submit}>
        <input
          aria-label="Your name"
          placeholder="Your name"
          autofocus
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="primary">Start</button>
      </form>
      <p class="small-print">
        You have one try, and then a result to send back. You can stop, and go on later from the
        same link.
      </p>
      {players.length > 0 && <h3>Or go back to your game</h3>}
      <ul class="tables">
        {players.map(({ name, isFinished, launch: own }, index) => (
          <li key={index}>
            <button onClick={() => host.attempt(() => host.open({ ...launch, ...own }))}>
              <strong>{name}</strong>{' '}
              <span class="small-print">{isFinished ? 'finished' : 'not finished'}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
