/** The page's own screen, filling a window, with no game: it shows whatever frame it is handed. */
import { lookOf } from '../../../src/web/display/modes.ts';
import { screen } from '../../../src/web/display/screen.ts';
import '../../../src/web/styles/index.css';

document.body.append(screen.element);
screen.prepare();
Object.assign(window, { cards: { screen, lookOf } });
