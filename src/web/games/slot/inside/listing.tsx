import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { listingFor } from '../../../../games/slot/listing.ts';
import { CABINET } from '../../../../games/slot/picture.ts';
import type { Rules } from '../../../../games/slot/rules.ts';
import { tokensOf, type BasicLine } from '../../../../machines/sinclair/basic.ts';
import { CabinetStrings } from './cabinet-strings.tsx';
import { PARTS } from './parts.ts';
import type { Verdict } from './verdict.ts';

interface ListingProps {
  rules: Rules;
  /** The line that is running. */
  lit: number;
  verdict: Verdict | undefined;
}

const [INPUT_LINE, FAULTY_LINE] = [110, 420];
/** Line 420 lets nothing through for which these are true. */
const NEVER_PAID = [450, 460];

export function Listing({ rules, lit, verdict }: ListingProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const lines = useMemo(
    () => listingFor(rules).map((line) => ({ ...line, tokens: drawn(line) })),
    [rules],
  );
  // While the program waits, a lost win is more to the point than INPUT.
  const followed = verdict?.isUnfair && lit === INPUT_LINE ? FAULTY_LINE : lit;
  useLayoutEffect(() => keepInSight(box.current, followed), [followed]);
  return (
    <div class="listing" ref={box} role="region" aria-label="The listing" tabIndex={0}>
      {lines.map(({ number, text, tokens }) => (
        <Fragment key={number}>
          {PARTS[number] && <p>{PARTS[number]}</p>}
          <code
            data-line={number}
            aria-current={number === lit ? 'step' : undefined}
            class={number === FAULTY_LINE && verdict?.isUnfair ? 'unfair' : undefined}
          >
            <b>{number}</b>{' '}
            {number === FAULTY_LINE && verdict ? marked(text, verdict.causes) : tokens}
            {rules === 'original' && NEVER_PAID.includes(number) && <small> never true</small>}
            {rules === 'fixed' && number === FAULTY_LINE && <small class="mended"> mended</small>}
          </code>
        </Fragment>
      ))}
    </div>
  );
}

function drawn({ number, text }: BasicLine): VNode[] {
  const row = CABINET.find(({ line }) => line === number);
  if (!row) return coloured(text);
  return [
    ...coloured(text.slice(0, text.indexOf(';') + 1)),
    <CabinetStrings key="row" row={row} />,
  ];
}

function coloured(text: string): VNode[] {
  return tokensOf(text).map(({ kind, text }, index) => (
    <span key={index} class={kind}>
      {text}
    </span>
  ));
}

function marked(text: string, causes: readonly string[]): VNode[] {
  return text
    .split(/(X<\S+)/)
    .map((piece, index) =>
      causes.includes(piece) ? (
        <mark key={index}>{piece}</mark>
      ) : (
        <Fragment key={index}>{coloured(piece)}</Fragment>
      ),
    );
}

/** Moves the listing only when it must, and never the page around it. */
function keepInSight(box: HTMLElement | null, number: number): void {
  const line = box?.querySelector<HTMLElement>(`[data-line="${number}"]`);
  if (!box || !line) return;
  const spare = box.clientHeight - line.offsetHeight;
  const place = line.offsetTop - box.scrollTop;
  if (place < spare * 0.1 || place > spare * 0.9) box.scrollTop = line.offsetTop - spare * 0.4;
}
