import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_ANSWER } from '../../games/wheel/toss-up/limits.ts';
import type { RoomGuest } from '../../rooms/guest.ts';

interface AnswerBoxProps {
  guest: RoomGuest;
  turn: string;
  isOpen: boolean;
}

/** The box itself is never disabled, since that would put a phone's keyboard away. */
export function AnswerBox({ guest, turn, isOpen }: AnswerBoxProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const maySend = isOpen && guest.pending.length === 0;
  useLayoutEffect(() => {
    box.current?.form?.reset();
    box.current?.focus({ preventScroll: true });
  }, [turn]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = box.current?.value.trim();
    box.current?.focus({ preventScroll: true });
    if (!typed || !maySend) return;
    guest.move(`answer:${typed}`);
    // A neighbour must not read a right answer off this screen.
    box.current?.form?.reset();
  };
  return (
    <form class="answer" onSubmit={submit}>
      <input
        ref={box}
        aria-label="Your answer"
        placeholder="Your answer"
        maxLength={LONGEST_ANSWER}
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
      />
      <button class="primary" data-control="answer" disabled={!maySend}>
        Answer
      </button>
    </form>
  );
}
