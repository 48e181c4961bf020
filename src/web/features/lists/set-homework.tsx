/** From a list to the one link that sets it as homework. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../engine/errors.ts';
import { Run } from '../../../engine/run.ts';
import { counted } from '../../../engine/words.ts';
import { linkToList, LONGEST_LINK } from '../../../formats/link.ts';
import { wheel } from '../../../games/wheel/game.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { writeList, type List, type ListPuzzle } from '../../../puzzles/list.ts';
import { playablePart } from '../../games/wheel/lists.ts';
import { queryOf } from '../../session/address.ts';
import { StoredContest } from '../../session/contest-results.ts';
import { dealIdOf } from '../../session/contest.ts';
import { drawSeed } from '../../session/seeds.ts';
import type { StoredList } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LocalOnly } from '../../widgets/local-only.tsx';
import { LONGEST_QR_TEXT, QrCode } from '../../widgets/qr-code.tsx';
import { pageUrl } from '../../widgets/server.ts';
import type { Host } from '../host.ts';
import { LONE_LIVES } from '../new-game/play-modes.ts';
import { changeList, titleOf } from './library.ts';
import { listSettingsOf } from './settings.ts';

type Choices = NonNullable<StoredList['homework']>;

interface HomeworkProps {
  host: Host;
  list: StoredList;
  onBack: () => void;
}

const USUAL: Choices = { hasExactAccents: false, leftOut: [] };

const keyOf = ({ text, category, clue }: ListPuzzle): string =>
  JSON.stringify([text, category, clue]);

/** Returns its link. The same list, choices and seed are the same homework, with the same table. */
export async function setHomework(
  store: Store,
  stored: StoredList,
  homework: Choices,
  seed: string,
  page: string,
): Promise<string> {
  const leftOut = new Set(homework.leftOut.map(keyOf));
  const { title, puzzles } = playablePart(stored);
  const list: List = { title, puzzles: puzzles.filter((each) => !leftOut.has(keyOf(each))) };
  const options = {
    rules: 'friendly',
    players: 'PLAYER',
    rounds: 'all',
    lives: LONE_LIVES,
    accents: homework.hasExactAccents ? 'exact' : undefined,
    homework: 'yes',
  };
  const bytes = writeList(list);
  const link = linkToList(bytes, page + queryOf({ game: wheel.id, seed, ...options }));
  if (link.length > LONGEST_LINK)
    throw new InputError('That is too long for a link, so tick fewer words.');
  const run = new Run(wheel, {
    seed,
    options: { ...options, file: stored.file },
    disk: { [stored.file]: bytes },
  });
  await new StoredContest(store, wheel, dealIdOf(run)).update((row) => ({
    ...row,
    list,
    isSetHere: true,
  }));
  await changeList(store, stored, () => ({ contestSeed: seed, homework }));
  return link;
}

export function SetHomework({ host, list, onBack }: HomeworkProps): VNode {
  const { store } = host;
  const { puzzles } = useMemo(() => playablePart(list), [list.rows]);
  const [choices, setChoices] = useState(list.homework ?? USUAL);
  const [link, setLink] = useState<string>();
  const leftOut = new Set(choices.leftOut.map(keyOf));
  const ticked = new Set(puzzles.map(keyOf).filter((key) => !leftOut.has(key)));
  const hasAccents = puzzles.some(
    (each) => ticked.has(keyOf(each)) && plainLetters(each.text) !== each.text,
  );
  const title = `Homework: ${titleOf(list)}`;
  const set = (seed = drawSeed()): void =>
    host.attempt(async () => {
      const chosen = { ...choices, hasExactAccents: hasAccents && choices.hasExactAccents };
      setLink(await setHomework(store, list, chosen, seed, pageUrl()));
    });
  const back = <button onClick={onBack}>My lists</button>;

  if (link) {
    const footer = (
      <div class="actions">
        {back}
        <button onClick={() => setLink(undefined)}>Change the words</button>
        <button onClick={() => set()}>New link, for another class</button>
      </div>
    );
    return (
      <Dialog title={title} class="lists" footer={footer}>
        <p>
          Send this link to your pupils. Each plays its {counted(ticked.size, 'word')} alone and
          sends you a result. Open those, or paste the whole chat into Results.
        </p>
        <LocalOnly />
        <CopyBox label="Link to the homework" text={link} />
        {link.length > LONGEST_QR_TEXT ? (
          <p class="small-print">It is too long for a QR code.</p>
        ) : (
          <QrCode label="The link as a QR code" text={link} />
        )}
      </Dialog>
    );
  }

  const leaveOut = (left: ListPuzzle[]): void => setChoices({ ...choices, leftOut: left });
  const toggle = (puzzle: ListPuzzle): void =>
    leaveOut(
      puzzles.filter((each) => leftOut.has(keyOf(each)) !== (keyOf(each) === keyOf(puzzle))),
    );
  const isAll = puzzles.every((each) => ticked.has(keyOf(each)));
  const { hidesAnswers } = listSettingsOf(store).value;
  const footer = (
    <>
      {hasAccents && (
        <label class="check">
          <input
            type="checkbox"
            checked={choices.hasExactAccents}
            onChange={() => setChoices({ ...choices, hasExactAccents: !choices.hasExactAccents })}
          />
          Answers need their accents
        </label>
      )}
      <div class="actions">
        {back}
        <button class="primary" disabled={ticked.size === 0} onClick={() => set(list.contestSeed)}>
          Set {counted(ticked.size, 'word')}
        </button>
      </div>
    </>
  );
  return (
    <Dialog title={title} class="lists" footer={footer}>
      <label class="check">
        <input type="checkbox" checked={isAll} onChange={() => leaveOut(isAll ? puzzles : [])} />
        <strong>Every word</strong>
      </label>
      <div class="ticks">
        {puzzles.map((puzzle, index) => (
          <label key={index} class="check">
            <input
              type="checkbox"
              checked={ticked.has(keyOf(puzzle))}
              onChange={() => toggle(puzzle)}
            />
            <span>
              {hidesAnswers ? puzzle.text.replace(/\p{L}/gu, '•') : puzzle.text}{' '}
              <span class="small-print">{puzzle.clue}</span>
            </span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
