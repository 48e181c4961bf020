import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReelView } from './decoding.ts';
import { drawFirstVersion, drawSecondVersion } from './drawings.ts';
import { Pixels } from './pixels.tsx';

const VERSIONS = [
  {
    draw: drawFirstVersion,
    name: 'Version 1',
    objects: '24 fruit, 3 masks',
    description: 'Three columns of eight fruit, each behind a tall mask with a small window in it',
  },
  {
    draw: drawSecondVersion,
    name: 'Version 2',
    objects: '3 reels',
    description: 'Three objects, each the size of a window, and nothing else',
  },
];

/** The same reels, built in both of the author's ways. */
export function Versions({ reels }: { reels: readonly ReelView[] }): VNode {
  const places = reels.map(({ strip, frame }) => [strip, frame]).join();
  const pictures = useMemo(
    () =>
      VERSIONS.map(({ draw, name, objects, description }) => (
        <figure key={name}>
          <figcaption>
            {name}: <span class="small-print">{objects}</span>
          </figcaption>
          <div role="img" aria-label={description}>
            <Pixels frame={draw(reels)} />
          </div>
        </figure>
      )),
    [places],
  );
  return <div class="versions">{pictures}</div>;
}
