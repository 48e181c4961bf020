import type { VNode } from 'preact';
import type { FruitView } from '../../../../games/fruit/view.ts';
import type { InsideProps } from '../../inside.ts';
import { Frames } from './frames.tsx';
import './inside.css';
import { PseudoArray } from './pseudo-array.tsx';
import { Versions } from './versions.tsx';

export function Inside({ run }: InsideProps): VNode {
  const view = run.view() as FruitView;
  return (
    <div class="fruit-inside">
      <section>
        <h3>A reel is 32 pictures</h3>
        <p>
          It has a frame for each of 32 directions. Adding 1 turns it, and dividing by 4 gives the
          row.
        </p>
        <Frames reels={view.reels} />
      </section>
      <section>
        <h3>An array of fruit, off the screen</h3>
        <p>Each reel’s marker drops in and reads what it hits.</p>
        <PseudoArray view={view} />
      </section>
      <section>
        <h3>Why three objects, and not 24</h3>
        <p>
          At first every fruit was an object, sliding behind a mask. A win was easy to find: count
          the fruit on the line. But each step moved all 24 and masked most of them again, and it
          ran too slowly.
        </p>
        <Versions reels={view.reels} />
        <p>
          So the author drew each position ahead of time: 256 pixels of fruit in 32 frames, 8 pixels
          apart. That is quick, but a frame does not know its fruit, which is why there is an array.
        </p>
        <p class="small-print">
          A reconstruction, from the author’s description. Our reels use these frames, and look
          their fruit up in an ordinary array.
        </p>
      </section>
    </div>
  );
}
