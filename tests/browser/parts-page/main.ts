/** Parts of the page with no app around them: players at `?players`, and otherwise a bare screen. */
import { showCards } from './cards.ts';
import { offerPlayers } from './players.ts';

if (location.search === '?players') offerPlayers();
else showCards();
