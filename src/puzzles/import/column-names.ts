/** What people call the columns, in English, Spanish, French, German, Italian, Portuguese, Dutch and Polish. */
import { plain } from './cleaning.ts';
import { withoutMarkdown } from './markup.ts';

/** The earlier in each list wins. */
const PUZZLES = ['PUZZLE', 'ANSWER', 'SOLUTION'];
const WORDS = namesIn(`RESPUESTA SOLUCION SOLUCIONES REPONSE ANTWORT ANTWORTEN LOSUNG LOESUNG
  RISPOSTA RISPOSTE SOLUZIONE RESPOSTA SOLUCAO ANTWOORD ANTWOORDEN OPLOSSING ODPOWIEDZ ROZWIAZANIE
  HASLO HASLA PALABRA MOT WORT WORTER PAROLA PAROLE PALAVRA WOORD WOORDEN SLOWO SLOWA WYRAZ ACERTIJO
  ENIGMA ENIGME RATSEL PUZZEL ZAGADKA SPELLING_WORD VOCABULARY_WORD WORD_OR_PHRASE WORD/PHRASE
  VOCABULARY VOCAB KEYWORD KEY_TERM TERM TERMINO TERME BEGRIFF BEGRIFFE
  TERMINE TERMO BEGRIP TERMIN POJECIE`);
/** Also the commonest categories, so alone they are more likely cells than names. */
const PHRASES = namesIn(
  'PHRASE FRASE FRASI EXPRESSION SATZ ZIN FRAZA TEXT TEXTO TEXTE TESTO TEKST FRONT SPELLING',
);
const CATEGORIES = namesIn('CATEGORY CATEGORIA CATEGORIE KATEGORIE KATEGORIEN KATEGORIA');
const THEMES = namesIn('THEME TOPIC TEMA THEMA THEMEN SUJET ARGOMENTO ONDERWERP TEMAT');
/** These may be categories, where the puzzles have one of the rarer names. */
const KINDS = namesIn('TYPE KIND GENRE GROUP SUBJECT DECK CAT');
const HINTS = ['HINT', 'CLUE'];
const CLUES = namesIn(`CLUE HINT PISTA INDICE HINWEIS HINWEISE TIPP INDIZIO INDIZI SUGGERIMENTO DICA
  AANWIJZING TIP WSKAZOWKA PODPOWIEDZ DEFINITION DEFINICION DEFINIZIONE DEFINICAO DEFINITIE
  DEFINICJA MEANING SIGNIFICADO BEDEUTUNG SIGNIFICATO BETEKENIS ZNACZENIE QUESTION PREGUNTA FRAGE
  DOMANDA PERGUNTA VRAAG PYTANIE DESCRIPTION DESCRIPCION BESCHREIBUNG OMSCHRIJVING OPIS BACK
  DEFINICIONES DEFINITIONEN DEFINIZIONI DEFINICOES DEFINICJE FRAGEN DOMANDE VRAGEN PYTANIA
  TRANSLATION TRADUCCION TRADUCTION UBERSETZUNG TRADUZIONE TRADUCAO VERTALING TLUMACZENIE`);
/** Over a vocabulary, the first of two is the puzzle and the second its clue. */
const LANGUAGES =
  namesIn(`ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE DUTCH POLISH ESPANOL INGLES
  FRANCAIS ANGLAIS DEUTSCH ENGLISCH ITALIANO INGLESE PORTUGUES NEDERLANDS ENGELS POLSKI ANGIELSKI`);
/** As in "Category name" or "Mot à trouver". */
const FILLERS =
  /^(?:SECRET|MYSTERY|TARGET|MISSING|CORRECT|VOCAB|KEY|\w+-FRIENDLY|NAME OF|NOM(?:E|BRE)? D[AE](?: LA)?) | (?:NAME|TEXT|SECRET[AO]?|SEGRETA|TO GUESS|A TROUVER|A DEVINER|DA INDOVINARE|A ADIVINAR)$/;

function namesIn(text: string): string[] {
  return text.split(/\s+/).map((name) => singular(name.replaceAll('_', ' ')));
}

function singular(name: string): string {
  return name.replace(/IES?$/, 'Y').replace(/S$/, '');
}

/** The form in which names are compared: in capitals, singular, and without a colon or an aside. */
export function nameOf(cell: string): string {
  return singular(plain(withoutMarkdown(cell)).replace(/(?<=\w) ?(?::|\(\w+\))$/, ''));
}

/** Also as a program writes it: `correct_answer` or `puzzleText`. */
function coreOf(cell: string): string {
  return singular(
    nameOf(cell.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '))
      .replace(FILLERS, '')
      .trim(),
  );
}

/** The indexes of the cells that name each kind of column, best first. */
export function namedColumns(
  cells: readonly string[],
): Record<'puzzle' | 'category' | 'clue' | 'hint', number[]> {
  const names = cells.map(nameOf);
  const cores = cells.length > 1 ? cells.map(coreOf) : [];
  const find = (...wanted: string[]): number[] =>
    [names, cores]
      .flatMap((all) => wanted.map((name) => all.indexOf(name)))
      .filter((index, place, all) => index >= 0 && all.indexOf(index) === place);
  const [category, clue] = [find(...CATEGORIES, ...THEMES), find(...CLUES)];
  const phrases = category.length + clue.length > 0 ? PHRASES : [];
  const puzzle = find(...PUZZLES, 'WORD', ...phrases.slice(0, 1), ...WORDS, ...phrases.slice(1));
  const languages = find(...LANGUAGES).sort((a, b) => a - b);
  if (languages.length === 2 || (languages.length === 1 && puzzle.length + clue.length > 0)) {
    puzzle.push(...languages.splice(0, puzzle.length > 0 ? 0 : 1));
    clue.push(...languages);
  }
  if (find('Q', 'A').length === 2 && puzzle.length + clue.length === 0)
    return { puzzle: find('A'), category, clue: find('Q'), hint: [] };
  return { puzzle, category, clue, hint: find(...HINTS) };
}

/** No list would have it as a category. */
export function isOnlyAName(name: string): boolean {
  return CATEGORIES.includes(name) || ['DEFINITION', 'MEANING', 'GENRE'].includes(name);
}

export function namesAKind(cell: string): boolean {
  return KINDS.includes(nameOf(cell));
}

/** Whether it is word, or one of the rarer names that are like it. */
export function isWordName(cell: string): boolean {
  return nameOf(cell) === 'WORD' || WORDS.includes(nameOf(cell));
}

/** A name that is less sure than puzzle, answer, solution, word or phrase. */
export function isRarerName(cell: string): boolean {
  return ![...PUZZLES, 'WORD', 'PHRASE'].includes(nameOf(cell));
}

/** The name that a choice gives, unless it is a number. */
export function chosenName(choice: number | string | undefined): string | undefined {
  return typeof choice === 'string' && !/^\d+$/.test(choice) ? nameOf(choice) : undefined;
}
