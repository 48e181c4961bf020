/** Homework, done through the library. */
export const HOMEWORK = {
  rules: 'friendly',
  players: 'PLAYER',
  lives: '5',
  rounds: 'all',
  homework: 'yes',
};

/** Words of one length, each with a clue of its own. */
export const madeUpWords = (count) =>
  Array.from({ length: count }, (_, index) => ({
    text: `PALABRA${String.fromCharCode(65 + (index % 26), 65 + Math.floor(index / 26))}`,
    clue: `Word number ${index + 1}`,
  }));

/**
 * `answersTo(puzzle)` gives what is typed, in turn, and its last is repeated until the lives run
 * out; null ends the game there. `pace` is how many ticks the pupil thinks before each answer.
 */
export function doHomework(session, puzzles, answersTo, pace = 0) {
  for (session.settle(); !session.result(); session.settle()) {
    if (session.press('continue')) continue;
    const { clue, lives } = session.view();
    const answers = answersTo(puzzles.find((puzzle) => puzzle.clue === clue));
    session.step(pace);
    if (answers === null) ['end', 'yes'].forEach((id) => session.press(id));
    else {
      session.press('solve');
      for (const key of [...(answers[5 - lives] ?? answers.at(-1)), 'Enter']) session.key(key);
    }
  }
  return session;
}

// prettier-ignore
export const SPANISH = Object.entries({
  cat: 'GATO', dog: 'PERRO', spider: 'ARAÑA', bird: 'PÁJARO', butterfly: 'MARIPOSA',
  horse: 'CABALLO', mouse: 'RATÓN', rabbit: 'CONEJO', turtle: 'TORTUGA', snake: 'SERPIENTE',
  apple: 'MANZANA', pineapple: 'PIÑA', lemon: 'LIMÓN', strawberry: 'FRESA', carrot: 'ZANAHORIA',
  library: 'BIBLIOTECA', pencil: 'LÁPIZ', window: 'VENTANA', Wednesday: 'MIÉRCOLES',
  'good morning': 'BUENOS DÍAS', kitchen: 'COCINA', bedroom: 'DORMITORIO', garden: 'JARDÍN',
  grandmother: 'ABUELA', brother: 'HERMANO', birthday: 'CUMPLEAÑOS', winter: 'INVIERNO',
  spring: 'PRIMAVERA', mountain: 'MONTAÑA', beach: 'PLAYA', trousers: 'PANTALONES',
  shoes: 'ZAPATOS', heart: 'CORAZÓN', head: 'CABEZA', breakfast: 'DESAYUNO', cheese: 'QUESO',
  aeroplane: 'AVIÓN', bicycle: 'BICICLETA', yellow: 'AMARILLO', 'see you later': 'HASTA LUEGO',
}).map(([clue, text]) => ({ text, clue }));
