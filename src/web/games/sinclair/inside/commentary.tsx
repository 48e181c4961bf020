import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readable, visibleText } from '../../../../machines/sinclair/basic/line-text.ts';
import type { Workings } from '../../../../machines/sinclair/workings.ts';

interface CommentaryProps {
  workings: Workings;
  isByHand: boolean;
  /** What the game has to add about the line, and what it has to say when no line is told. */
  aboutLine?: string;
  otherwise?: string;
}

/** Tells a screen reader of each line that is run by hand. */
export function Commentary({ workings, isByHand, aboutLine, otherwise }: CommentaryProps): VNode {
  const line = useMemo(() => isByHand && lineInWords(workings), [isByHand, workings.line]);
  return (
    <p class="unseen commentary" aria-live="polite">
      {line ? `${line} ${aboutLine ?? ''}`.trim() : otherwise}
    </p>
  );
}

function lineInWords({ lines, line, variables }: Workings): string {
  const found = lines.find(({ number }) => number === line);
  if (!found) return '';
  const text = readable(visibleText(found.text)).trim();
  const changes = Object.entries(variables)
    .filter(([name]) => text.toUpperCase().includes(`LET ${name}=`))
    .map(([name, value]) => `${name} is ${value}.`);
  return [`${found.number} ${text.replace(/;.*[▀-▟].*/, ', block graphics')}.`, ...changes].join(
    ' ',
  );
}
