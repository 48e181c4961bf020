import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { readable, spelledPieces } from '../../../../machines/sinclair/basic/line-text.ts';
import type { Piece } from '../../../../machines/sinclair/basic/line-text.ts';
import type { BasicLine } from '../../../../machines/sinclair/basic/program.ts';
import { CELL, glyphOf } from '../../../../machines/sinclair/characters.ts';
import { glyphPath } from '../glyph-path.ts';
import './inside.css';

/** What a game has to say about a line. */
export interface Gloss {
  /** A sentence above it. */
  heading?: string;
  /** Words after it. */
  remark?: VNode;
  /** Parts of its text to pick out. */
  marks?: readonly string[];
  class?: string;
}

interface ListingProps {
  lines: readonly BasicLine[];
  /** The line that is running. */
  lit: number | undefined;
  /** The line to keep in sight, if not that one. */
  followed?: number;
  /** The same object for as long as it says the same. */
  glosses?: Partial<Record<number, Gloss>>;
  /** There is none where the program cannot be changed. */
  onEdit: ((number: number) => void) | undefined;
}

export function Listing({ lines, lit, followed = lit, glosses, onEdit }: ListingProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const canEdit = !!onEdit;
  const rowOf = (line: BasicLine, isLit: boolean): VNode => (
    <Row key={line.number} line={line} gloss={glosses?.[line.number]} {...{ isLit, canEdit }} />
  );
  // A program may have a thousand lines, and only one of them changes at a time.
  const rows = useMemo(() => lines.map((line) => rowOf(line, false)), [lines, glosses, canEdit]);
  useLayoutEffect(() => keepInSight(box.current, followed), [followed, lines]);
  const edit = ({ target, detail }: MouseEvent): void => {
    const line = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
    if (line && detail < 2) onEdit?.(Number(line));
  };
  return (
    <div
      class="listing"
      ref={box}
      role="region"
      aria-label="The listing"
      tabIndex={0}
      onClick={edit}
      onKeyDown={moveByArrows}
    >
      {lines.length === 0 && <p>There is no program yet. Type a line that begins with a number.</p>}
      {lines.map((line, index) => (line.number === lit ? rowOf(line, true) : rows[index]))}
    </div>
  );
}

function Row(props: { line: BasicLine; gloss?: Gloss; isLit: boolean; canEdit: boolean }): VNode {
  const { line, gloss = {}, isLit, canEdit } = props;
  const Tag = canEdit ? 'button' : 'div';
  return (
    <>
      {gloss.heading && <p>{gloss.heading}</p>}
      <Tag
        data-line={line.number}
        class={gloss.class}
        aria-current={isLit ? 'step' : undefined}
        title={canEdit ? 'Edit this line' : undefined}
        tabIndex={canEdit ? -1 : undefined}
      >
        <code>
          <b>{line.number}</b> {marked(spelledPieces(line.text), gloss.marks ?? [])}
          {gloss.remark}
        </code>
      </Tag>
    </>
  );
}

/** A mark is three pieces, as `X`, `<=` and `Y` are. */
function marked(pieces: readonly Piece[], marks: readonly string[]): ComponentChildren[] {
  const shown: ComponentChildren[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const three = pieces.slice(index, index + 3);
    const text = marks.length > 0 ? readable(three.map((piece) => piece.text).join('')) : '';
    if (marks.includes(text)) {
      shown.push(<mark>{text}</mark>);
      index += 2;
    } else shown.push(three[0] && drawn(three[0]));
  }
  return shown;
}

/** Block graphics are drawn, since few fonts have them in one width. */
function drawn({ kind, text }: Piece): VNode {
  return (
    <span class={kind}>
      {readable(text)
        .split(/([▀-▐▖-▟][ ▀-▐▖-▟]*)/)
        .map((part, index) => (
          <Fragment key={index}>{index % 2 === 0 ? part : <Blocks text={part} />}</Fragment>
        ))}
    </span>
  );
}

function Blocks({ text }: { text: string }): VNode {
  return (
    <svg
      role="img"
      aria-label="block graphics"
      width={`${text.length}ch`}
      viewBox={`0 0 ${text.length * CELL} ${CELL}`}
      preserveAspectRatio="none"
    >
      <path d={glyphPath(Array.from(text, glyphOf))} />
    </svg>
  );
}

/** The listing is one stop for Tab, and the arrows go from line to line. */
function moveByArrows(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const box = event.currentTarget as HTMLElement;
  const lines = [...box.querySelectorAll('button')];
  if (!step || lines.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  const focused = lines.indexOf(event.target as HTMLButtonElement);
  const inSight = lines.find(({ offsetTop }) => offsetTop >= box.scrollTop);
  (focused < 0 ? inSight : lines[focused + step])?.focus();
}

/** Moves the listing only when it must, and never the page around it. */
function keepInSight(box: HTMLElement | null, number: number | undefined): void {
  const line = box?.querySelector<HTMLElement>(`[data-line="${String(number)}"]`);
  if (!box || !line) return;
  const spare = box.clientHeight - line.offsetHeight;
  const place = line.offsetTop - box.scrollTop;
  if (place < spare * 0.1 || place > spare * 0.9) box.scrollTop = line.offsetTop - spare * 0.4;
}
