/** A sound is data: notes that a host turns into samples when it first needs them. */
export type Sound = readonly Note[];

export interface Note {
  /** `pulse` holds the speaker out for the whole note, as one click does. */
  wave: 'square' | 'triangle' | 'sine' | 'noise' | 'pulse';
  /** Seconds from the start of the sound. */
  start: number;
  seconds: number;
  /** For noise, how often it takes a new level. */
  hertz: number;
  /** The pitch that it has slid to by its end. */
  slideTo?: number;
  /** From 0 to 1. */
  volume: number;
  /** `ring` dies away like a struck bell, and `stepped` in the 15 steps of a sound chip. */
  envelope: 'flat' | 'ring' | 'stepped';
}

export type Voice = Pick<Note, 'wave' | 'volume' | 'envelope'>;

const NOTE_NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const CONCERT_A = { hertz: 440, semitone: 4 * 12 + 9 };

/** The frequency of a note such as `F#5`. */
export function pitch(name: string): number {
  const step = NOTE_NAMES.indexOf(name.slice(0, -1));
  if (step < 0) throw new Error(`${name} is not a note.`);
  const semitone = Number(name.slice(-1)) * 12 + step;
  return CONCERT_A.hertz * Math.pow(2, (semitone - CONCERT_A.semitone) / 12);
}

/** One voice's line, a beat to a word: a note, `-` to hold the last one, or `.` to rest. */
export function tune(score: string, beatSeconds: number, voice: Voice): Sound {
  const notes: Note[] = [];
  score.split(/\s+/).forEach((word, beat) => {
    const last = notes.at(-1);
    if (word === '-' && last) last.seconds += beatSeconds;
    else if (word !== '.') {
      notes.push({ ...voice, start: beat * beatSeconds, seconds: beatSeconds, hertz: pitch(word) });
    }
  });
  return notes;
}

export function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((note) => ({ ...note, start: note.start + seconds }));
}

export function repeated(sound: Sound, times: number, everySeconds: number): Sound {
  return Array.from({ length: times }, (_, time) => delayed(sound, time * everySeconds)).flat();
}

export function secondsOf(sound: Sound): number {
  return Math.max(0, ...sound.map((note) => note.start + note.seconds));
}

export function louder(sound: Sound, decibels: number): Sound {
  return sound.map((note) => ({ ...note, volume: note.volume * Math.pow(10, decibels / 20) }));
}
