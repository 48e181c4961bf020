import type { VNode } from 'preact';
import logo from '../../../assets/page/logo.svg';
import { CARDS } from '../catalogue.ts';
import { Link } from './link.tsx';
import { News } from './news.tsx';
import { OpenRecording, RecentGames } from './open-recording.tsx';
import { SmallPrint } from './small-print.tsx';

export function Chooser(): VNode {
  return (
    <main class="chooser" tabIndex={-1} data-home>
      <header>
        <h1>
          <img class="brand" src={logo} alt="Reels & Wheels" />
        </h1>
        <p>Old games of chance, back on their own screens. Choose one to play.</p>
      </header>
      <News />
      <ul class="cards">
        {CARDS.map(({ id, title, origin, blurb, picture, usual, entrances = {} }) => (
          <li key={id} class="card">
            <Link to={{ game: id, ...usual }}>
              <img src={picture} alt="" />
              <small>{origin}</small>
              <h2>{title}</h2>
              <p>{blurb}</p>
            </Link>
            <div class="actions">
              <span class="button primary" aria-hidden="true">
                Play
              </span>
              {Object.entries(entrances).map(([label, options]) => (
                <Link key={label} class="button" to={{ game: id, ...usual, ...options }}>
                  {label}
                </Link>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <footer>
        <p>Every game is recorded, to watch again or to share.</p>
        <div class="actions">
          <OpenRecording label="Open a recording…" />
          <RecentGames label="Recent games…" />
        </div>
        <SmallPrint />
      </footer>
    </main>
  );
}
