import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import type { Note } from './notice.tsx';

/** What the page has to say inside whichever dialog is open, since its own notes are behind that. */
export const DialogNote = createContext<Signal<Note | undefined> | undefined>(undefined);
