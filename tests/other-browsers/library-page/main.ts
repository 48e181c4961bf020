/** The library alone, with the means to replay frozen games and to draw every screen. */
import { daily, replay } from '../../../src/index.ts';
import { filesFrom, outcomeOf } from '../../released/outcome.js';
import { hashesOfScreens } from '../../screens/hashes.ts';

Object.assign(window, { library: { daily, replay, filesFrom, outcomeOf, hashesOfScreens } });
