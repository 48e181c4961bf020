/** FILEEDIT.PRG. */
import { typedKey, type Control } from '../../../engine/controls.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { confirm } from '../../../machines/atari-st/gem/alert.ts';
import { typeLine } from '../../../machines/atari-st/gem/field.ts';
import { DIGITS, LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { BELL, DRIVE, KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { PUZZLES_PER_FILE, writePuzzleFile } from '../../../puzzles/file.ts';
import { CATEGORY_LENGTH, COLUMNS, hasLetter, rowsOf } from '../../../puzzles/puzzle.ts';
import { squareArea } from '../picture/board.ts';
import { COLOURS } from '../picture/colours.ts';
import type { Screen, St } from '../st.ts';
import { squareInWords } from '../words.ts';
import { applyKey, draftOf, isChanged, MOVES, type Draft } from './draft.ts';
import { COMMANDS, drawEditor, EDITOR_BOARD, type Editor } from './editor-picture.ts';
import { askForFile, openSource, requireExtension, save } from './utility.ts';

const BOARD_KEYS = [...LETTERS, '-', "'", 'Backspace', 'Delete', ...Object.keys(MOVES)];
const CATEGORY_KEYS = [...LETTERS, '-', "'", '&', ' '];
const NUMBER = { length: 3, characters: DIGITS };

const INVITATION = 'TYPE A PUZZLE, THEN F10';

export function* editFile(st: St): Script {
  const asked = { wanted: 'Choose a file, or type a new name', extension: 'PZ' };
  const source = yield* askForFile({ st, title: 'FILEEDIT' }, asked, (name) =>
    st.stage.disk.sizeOf(name) === undefined
      ? { name: requireExtension(name, 'PZ'), puzzles: [] }
      : openSource(st, name),
  );
  if (!source) return;

  const editor: Editor = {
    ...source,
    draft: draftOf(source.puzzles, source.puzzles.length + 1),
    typing: 'board',
  };
  st.show(screenOf(st, editor));
  st.tell(invitation(editor));
  for (;;) {
    const { draft } = editor;
    const action = yield prompt(controlsOf(draft), { typing: BOARD_KEYS, refusal: BELL });
    const key = typedKey(action);
    if (key !== undefined) {
      st.stage.play(KEY_CLICK);
      applyKey(draft, key);
      st.stage.say(() => squareInWords(draft.squares, draft.cursor));
    } else if (action === 'f10') yield* savePuzzle(st, editor);
    else if (action.startsWith('square:')) {
      const [row = 0, column = 0] = action.slice('square:'.length).split(',').map(Number);
      draft.cursor = row * COLUMNS + column;
    } else if (yield* mayLeave(st, draft)) {
      if (action === 'f5') return;
      yield* fetchPuzzle(st, editor);
    }
  }
}

function* savePuzzle(st: St, editor: Editor): Script {
  const { draft, name } = editor;
  const squares = draft.squares.join('');
  if (!hasLetter(squares)) {
    st.stage.play(BELL);
    st.tell('A PUZZLE NEEDS A LETTER', INVITATION);
    return;
  }
  st.tell('TYPE THE CATEGORY', 'AND PRESS RETURN');
  editor.typing = 'category';
  const characters = st.stage.rulesVersion >= 2 ? [...CATEGORY_KEYS, ...DIGITS] : CATEGORY_KEYS;
  draft.category = yield* typeLine(st, {
    length: CATEGORY_LENGTH,
    characters,
    text: draft.category,
  });
  editor.typing = 'board';

  const puzzles = editor.puzzles.toSpliced(draft.number - 1, 1, {
    squares,
    category: draft.category,
  });
  if (yield* save(st, name, writePuzzleFile({ encoded: false, descriptor: '', puzzles }))) {
    editor.puzzles = puzzles;
    editor.draft = draftOf(puzzles, draft.number + 1);
    // There is no pause for the drive, since a quick typist is already into the next puzzle.
    st.stage.play(DRIVE);
    st.tell(
      `PUZZLE ${draft.number} IS SAVED`,
      editor.draft.number > draft.number ? invitation(editor) : 'THE FILE IS COMPLETE',
    );
  } else {
    st.tell(`PUZZLE ${draft.number} IS NOT SAVED`);
  }
}

function* fetchPuzzle(st: St, editor: Editor): Script {
  const { puzzles } = editor;
  st.tell('EDIT WHICH PUZZLE?');
  editor.typing = 'number';
  const number = Number(yield* typeLine(st, NUMBER));
  editor.typing = 'board';
  const last = Math.min(PUZZLES_PER_FILE, puzzles.length + (st.stage.rulesVersion >= 2 ? 1 : 0));
  if (number >= 1 && number <= last) {
    editor.draft = draftOf(puzzles, number);
    st.tell(number > puzzles.length ? INVITATION : 'CHANGE IT, THEN F10');
  } else {
    st.stage.play(BELL);
    st.tell(`THERE IS NO PUZZLE ${number}`, `THE FILE HAS ${puzzles.length}`);
  }
}

/** What to do with the puzzle that the editor has come to by itself. */
function invitation({ draft: { number }, puzzles: { length } }: Editor): string {
  if (number > length) return INVITATION;
  return length < PUZZLES_PER_FILE
    ? `CHANGE ${number}, OR F1 FOR ${length + 1}`
    : `CHANGE ${number}, OR PRESS F1`;
}

function* mayLeave(st: St, draft: Draft): Script<boolean> {
  return (
    !isChanged(draft) ||
    (yield* confirm(
      st,
      `Puzzle ${draft.number} has changes that are not saved. Leave it anyway?`,
      'no',
    ))
  );
}

function controlsOf({ squares, cursor }: Draft): Control[] {
  const board = squares.map((shown, square) => ({
    id: `square:${Math.floor(square / COLUMNS)},${square % COLUMNS}`,
    label: squareInWords(squares, square),
    enabled: true,
    keys: [],
    area: squareArea(EDITOR_BOARD, square),
    cap: shown,
    group: 'Squares',
    marked: square === cursor ? 'at the cursor' : undefined,
  }));
  return [...COMMANDS, ...board];
}

function screenOf(st: St, editor: Editor): Screen {
  return {
    name: 'edit',
    keys: COMMANDS.flatMap(({ keys }) => keys),
    palette: COLOURS,
    draw: (surface, clock) => drawEditor(surface, clock, st, editor),
    view() {
      const { number, squares, category, cursor } = editor.draft;
      return {
        file: editor.name,
        number,
        board: rowsOf(squares.join('')),
        category: editor.typing === 'category' ? st.input : category,
        cursor: { row: Math.floor(cursor / COLUMNS), column: cursor % COLUMNS },
      };
    },
    checked() {
      const { number, squares, category, cursor } = editor.draft;
      return [editor.name, number, squares.join(''), category, cursor];
    },
  };
}
