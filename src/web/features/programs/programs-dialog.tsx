import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadGame } from '../../games/cards.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { FileButton } from '../../widgets/file-button.tsx';
import type { Host } from '../host.ts';
import { openFiles } from '../open-file/open-files.ts';
import { openListing } from './open-program.ts';
import './programs.css';

const EXAMPLE = '10 PRINT INK RND*7;"Hello ";\n20 GO TO 10';

export function offerPrograms(host: Host): void {
  host.openDialog(<ProgramsDialog host={host} />);
}

function ProgramsDialog({ host }: { host: Host }): VNode {
  const [text, setText] = useState('');
  const startEmpty = async (): Promise<void> =>
    host.open({ kind: 'own', game: await loadGame('basic') });
  const footer = (
    <div class="actions">
      <FileButton
        label="Open a tape or listing…"
        onFiles={(files) => host.attempt(() => openFiles(host, files))}
      />
      <button onClick={() => host.attempt(startEmpty)}>Type one in</button>
      <button
        class="primary"
        disabled={text.trim() === ''}
        onClick={() => host.attempt(() => openListing(host, text))}
      >
        Run
      </button>
    </div>
  );
  return (
    <Dialog title="Another BASIC program" class="programs" footer={footer}>
      <p>
        Any program in 48K Spectrum BASIC runs here, and is recorded like the games. Paste its
        listing, or open or drop a .tap or .bas file.
      </p>
      <textarea
        aria-label="Listing"
        placeholder={EXAMPLE}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
    </Dialog>
  );
}
