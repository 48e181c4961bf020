import type { VNode } from 'preact';
import type { Score } from '../../../contests/finish.ts';
import { markOf } from '../../../contests/word-table.ts';
import { Run } from '../../../engine/run.ts';
import { counted } from '../../../engine/words.ts';
import { writeList } from '../../../puzzles/list.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { drawSeed } from '../../session/seeds.ts';
import type { Host } from '../host.ts';

const FILE = 'PRACTICE.LST';

/** At the end of homework: the words that gave trouble, with their answers. */
export function MissedWords({
  host,
  playing,
  finish,
}: {
  host: Host;
  playing: PlayController;
  finish: Score;
}): VNode {
  const puzzles = finish.words.filter((word) => markOf(word) !== 'right');
  const unreached = finish.outOf - finish.words.length;
  const practise = async (): Promise<void> => {
    const { game, run, title = '' } = playing;
    const options = { ...run.options, homework: 'no', file: FILE };
    const disk = { [FILE]: writeList({ title, puzzles }) };
    await host.open({
      kind: 'practice',
      game,
      run: new Run(run.game, { seed: drawSeed(), options, disk }),
    });
    host.notes.add({
      words: 'This is only practice. Your result is kept, and can be sent from Results.',
    });
  };
  return (
    <>
      {unreached > 0 && <p>You stopped with {counted(unreached, 'word')} to go.</p>}
      {puzzles.length > 0 && (
        <>
          <table class="mistakes" aria-label="Words to practise">
            <tbody>
              {puzzles.map(({ text, category, clue = category, solved, wrong }, index) => (
                <tr key={index}>
                  <th scope="row">
                    {text} <small>{clue}</small>
                  </th>
                  <td>
                    {solved ? 'Right in the end' : 'Missed'}
                    {wrong.length > 0 && <small> You typed {[...new Set(wrong)].join(', ')}</small>}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <button onClick={() => host.attempt(practise)}>Practise these</button>
        </>
      )}
    </>
  );
}
