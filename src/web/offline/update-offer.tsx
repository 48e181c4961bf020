import type { VNode } from 'preact';
import { atStake, putOff, update, version } from './updates.ts';

export { watchForUpdates } from './updates.ts';

const NEWS = {
  waiting: 'A new version is ready.',
  behind: 'A new version is in use. Parts of this tab may not open until you update it too.',
};

const WARNINGS = {
  game: 'Updating loses what has not been saved here, so save the recording, or the disk, first.',
  recording: 'Updating stops the recording that you are watching.',
};

export function UpdateOffer(): VNode | null {
  if (version.value === 'latest' || putOff.value) return null;
  const warning = atStake.value && WARNINGS[atStake.value];
  return (
    <section class="panel warning" aria-label="New version">
      <p role="status">
        {NEWS[version.value]} {warning}
      </p>
      <div class="actions">
        <button onClick={() => void update()}>{warning ? 'Update anyway' : 'Update'}</button>
        <button class="quiet" onClick={() => (putOff.value = true)}>
          Later
        </button>
      </div>
    </section>
  );
}
