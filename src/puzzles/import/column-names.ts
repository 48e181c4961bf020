/** What people call the columns, in English, Spanish, French, German, Italian, Portuguese, Dutch and Polish. */
import { inCapitals, plainLetters } from '../letters.ts';
import { withoutMarkup } from './markup.ts';

const NAMES = {
  /** In a quiz it may hold a choice's letter or number. */
  correct: `CORRECT RIGHT_ANSWER ANSWER_KEY ANSWER_INDEX CORRECT_ANSWER CORRECT_OPTION
    CORRECT_CHOICE CORRECT_INDEX CORRECT_ANSWER_INDEX CORRECT_OPTION_INDEX CORRECTA RESPUESTA_CORRECTA
    BONNE_REPONSE RICHTIGE_ANTWORT RICHTIG RISPOSTA_CORRETTA RESPOSTA_CORRETA POPRAWNA`,
  puzzle: `PUZZLE ANSWER SOLUTION WORD RESPUESTA SOLUCION SOLUCIONES REPONSE ANTWORT ANTWORTEN LOSUNG
    LOESUNG RISPOSTA RISPOSTE SOLUZIONE RESPOSTA SOLUCAO ANTWOORD ANTWOORDEN OPLOSSING ODPOWIEDZ
    ROZWIAZANIE HASLO HASLA PALABRA MOT WORT WORTER PAROLA PAROLE PALAVRA WOORD WOORDEN SLOWO SLOWA
    WYRAZ ACERTIJO ENIGMA ENIGME RATSEL PUZZEL ZAGADKA WORD_OR_PHRASE WORD/PHRASE HEADWORD`,
  /** These are the puzzles only if no column has one of the names above. */
  term: `TERM VOCABULARY VOCAB KEYWORD TERMINO TERME BEGRIFF BEGRIFFE TERMINE TERMO BEGRIP TERMIN
    POJECIE SPELLING`,
  /** Also common as categories, so they name the puzzles only beside another name. */
  phrase: 'PHRASE FRASE FRASI EXPRESSION IDIOM PROVERB SATZ ZIN FRAZA TEXT TEXTO TEXTE TESTO TEKST',
  category: `CATEGORY CATEGORIA KATEGORIE KATEGORIEN KATEGORIA THEME TOPIC TEMA THEMA THEMEN SUJET
    ARGOMENTO ONDERWERP TEMAT HEADING`,
  /** These are the categories only where the puzzles are called something like term or phrase. */
  kind: 'TYPE KIND GENRE GROUP SUBJECT DECK UNIT',
  clue: `CLUE HINT PISTA INDICE HINWEIS HINWEISE TIPP INDIZIO INDIZI SUGGERIMENTO DICA AANWIJZING TIP
    WSKAZOWKA PODPOWIEDZ QUESTION PREGUNTA FRAGE FRAGEN DOMANDA DOMANDE PERGUNTA VRAAG VRAGEN PYTANIE
    PYTANIA RIDDLE PROMPT DEFINITION DEFINITIONEN DEFINICION DEFINICIONES DEFINIZIONE DEFINIZIONI
    DEFINICAO DEFINICOES DEFINITIE DEFINICJA DEFINICJE DEF MEANING SIGNIFICADO BEDEUTUNG SIGNIFICATO
    BETEKENIS ZNACZENIE TRANSLATION TRADUCCION TRADUCTION UBERSETZUNG TRADUZIONE TRADUCAO VERTALING
    TLUMACZENIE DESCRIPTION DESCRIPCION BESCHREIBUNG OMSCHRIJVING OPIS BACK`,
  language: `ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE DUTCH POLISH LATIN ESPANOL INGLES FRANCAIS
    ANGLAIS DEUTSCH ENGLISCH ITALIANO INGLESE PORTUGUES NEDERLANDS ENGELS POLSKI ANGIELSKI EN ES FR DE`,
  /** A program's own, which hold no text. */
  code: 'GUID UUID NOTETYPE',
  /** These say only that the row is a header. */
  other: `# NO NR NUMBER ID INDEX DATE YEAR ROUND LEVEL DIFFICULTY RANK POINT COUNT FREQUENCY LENGTH NOTE
    TAG NAME TITLE AUTHOR ARTIST QUOTE EXAMPLE SENTENCE SYNONYM KEY VALUE FRONT COUNTRY STATE CAPITAL
    IMAGE POS PART_OF_SPEECH`,
};

export type NameKind = keyof typeof NAMES;

/** As in "Category name", "Mot à trouver" or "Hint 1". */
const FILLERS =
  /^(?:THE|SECRET|MYSTERY|TARGET|MISSING|HIDDEN|SPELLING|VOCAB\w*|KEY|\w+-FRIENDLY|NAME OF|NOM(?:E|BRE)? D[AE](?: LA)?) | (?:NAME|TEXT|LIST|SECRET[AO]?|SEGRETA|TO GUESS|A TROUVER|A DEVINER|DA INDOVINARE|A ADIVINAR)$|(?<=^(?:HINT|CLUE|DEFINITION|MEANING)S?) ?1$/;
const LONGEST_NAME = 60;

let known: Map<string, NameKind> | undefined;

function knownNames(): Map<string, NameKind> {
  return (known ??= new Map(
    Object.entries(NAMES).flatMap(([kind, names]) =>
      names.split(/\s+/).map((name) => [nameOf(name), kind as NameKind]),
    ),
  ));
}

function singular(name: string): string {
  return name.replace(/IES?$/, 'Y').replace(/(?<=..)S$/, '');
}

/** The form in which names are compared. `correct_answers`, `correctAnswer` and `Correct answer(s):` are one. */
export function nameOf(cell: string): string {
  const words = withoutMarkup(cell.slice(0, LONGEST_NAME)).replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
  return singular(
    plainLetters(inCapitals(words)).replace(/(?<=\w) ?(?:[:.*]|\(.*| - .*)$|^# ?(?=\w)/, ''),
  );
}

function knownName(cell: string): string | undefined {
  const name = nameOf(cell);
  return [name, singular(name.replace(FILLERS, ''))].find((each) => knownNames().has(each));
}

export function kindOf(cell: string): NameKind | undefined {
  return knownNames().get(knownName(cell) ?? '');
}

/** The indexes of the cells with names of these kinds, the best name first. */
export function namedAs(cells: readonly string[], ...kinds: NameKind[]): number[] {
  const rank = (index: number): number =>
    [...knownNames().keys()].indexOf(knownName(cells[index] ?? '') ?? '');
  return kinds.flatMap((kind) =>
    cells
      .flatMap((cell, index) => (kindOf(cell) === kind ? index : []))
      .sort((a, b) => rank(a) - rank(b)),
  );
}

/** The columns that these names call the answers, in sets from the surest names to the least. */
export function answerColumns(cells: readonly string[]): number[][] {
  const hasCompany = cells.filter(kindOf).length > namedAs(cells, 'phrase').length;
  const phrases = hasCompany ? namedAs(cells, 'phrase') : [];
  return [namedAs(cells, 'correct', 'puzzle'), namedAs(cells, 'term'), phrases].filter(
    ({ length }) => length > 0,
  );
}

/** A bare Q and A are names only together, and where A is not the first of A, B, C. */
export function speltOut(cells: readonly string[]): string[] {
  const names = cells.map(nameOf);
  const hasQuestion = names.includes('Q') || names.includes('QUESTION');
  const isAnswer = hasQuestion && !names.includes('B');
  return cells.map((cell, index) =>
    names[index] === 'Q' ? 'Question' : names[index] === 'A' && isAnswer ? 'Answer' : cell.trim(),
  );
}
