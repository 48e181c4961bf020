import type { VNode } from 'preact';
import { KeyTable } from '../../widgets/key-table.tsx';

export function Help(): VNode {
  return (
    <>
      <h3>How to play</h3>
      <p>Players take turns to uncover a hidden phrase. In the original, on your turn you may:</p>
      <ul>
        <li>
          <strong>Spin</strong>, and call a consonant. Each one on the board earns what the wheel
          shows, and you go on. A miss, or a letter called before, ends your turn.
        </li>
        <li>
          <strong>Buy a vowel</strong> for $250 of this round’s score.
        </li>
        <li>
          <strong>Solve</strong>, by typing only the missing letters. There is no backspace. Only
          the solver keeps the round’s score. After three wrong answers you may have the puzzle
          shown.
        </li>
      </ul>
      <p>
        On the wheel, BKPT takes your round’s score and your turn, LOSE just your turn, FREE gives a
        spin to save a turn with later, and $$$$ is round two’s jackpot. The leader after three
        rounds picks five consonants and a vowel, and has 15 seconds to start typing an answer worth
        $25,000. With “Hold the bonus countdown”, those seconds wait until you start them.
      </p>
      <h3>Alone, with friends or with a class</h3>
      <p>
        These three, under New game, are our additions, and have friendly rules. Type the whole
        answer or only its missing letters, with Backspace, and press Enter; Escape goes back. A
        letter cannot be called twice. Solving banks your score and $100 for each hidden square, and
        at least $500.
      </p>
      <p>
        Rivals spin the same wheel and guess letters without seeing the answer, but solve it once
        enough of it shows, and hard ones need less. A tap or a key skips their turn. With no
        rivals, each lost turn costs a life. A class answers aloud: press Solve and then Right or
        Wrong, or Reveal to move on.
      </p>
      <h3>Spinning by touch</h3>
      <p>
        A click on SPIN is pure chance, with all 24 segments as likely. Hold the right button or a
        finger on it instead, or hold “Hold to spin”, and let go when the meter says: the wheel
        lands within four segments of your aim, from one whole turn at SOFT to two at HARD. One time
        in five, your hand slips.
      </p>
      <KeyTable
        keys={[
          ['1', 'Solve the puzzle'],
          ['2, Space', 'Spin'],
          ['3', 'Buy a vowel'],
          ['↓', 'Hold to spin by touch'],
          ['4, ↑, ↓', 'With a class: reveal, right, wrong'],
          ['A–Z', 'Call or type a letter'],
          ['Y, N, S, D', 'Yes, no, same, different'],
          ['F1, F5, F10', 'In the editor: another puzzle, quit, save'],
        ]}
      />
      <h3>Your own words</h3>
      <p>
        Choose “My lists” from the menu, paste a list or drop a spreadsheet, and press Play. A plain
        letter stands for its accented ones: N turns Ñ. Or do it as they did then: start in the
        shell, type 104 puzzles into FILE EDIT, and make them playable with FILE CODE. FILE LIST
        prints them, and DELIMIT, on the desktop, writes them out for a database. Puzzles and high
        scores stay on disk A:, in this browser.
      </p>
      <h3>The original</h3>
      <p>
        Robert H. Pyle wrote Wheel-Of-Fortune 2.0 and its five utilities in GFA BASIC, as shareware
        for the Atari ST. This version follows his manual. The art, tunes and puzzles are ours.
      </p>
    </>
  );
}
