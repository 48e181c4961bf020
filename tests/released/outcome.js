/** What a game came to, as far as its release promised. It runs in Node and in browsers. */

export async function digest(data) {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function digestsOf(files) {
  const digests = Object.entries(files).map(async ([name, bytes]) => [name, await digest(bytes)]);
  return Object.fromEntries(await Promise.all(digests));
}

/** `promised` lists the release's view fields and control ids, since later ones may add to both. */
export function promisedPart(session, promised) {
  return {
    view: JSON.parse(JSON.stringify(session.view(), promised.fields)),
    enabled: session
      .controls()
      .flatMap(({ id, enabled }) => (enabled && promised.controls.includes(id) ? [id] : []))
      .sort(),
  };
}

export async function outcomeOf(session, promised) {
  session.settle();
  return { ...promisedPart(session, promised), files: await digestsOf(session.disk()) };
}

/** Makes a recording's moves as a program would, and calls `atPrompt` before each. */
export function makeMoves(session, { moves, end }, atPrompt) {
  for (const [waited, action] of moves) {
    session.settle();
    atPrompt(action);
    session.step(waited);
    if (action === 'timeout') continue;
    const taken = action.startsWith('key:') ? session.key(action.slice(4)) : session.press(action);
    if (!taken) throw new Error(`${action} was refused.`);
  }
  session.settle();
  session.step(end.waited ?? 0);
}

/** A digest of all that the player was shown and offered on the way. */
export function trailOf(session, recording, promised) {
  const sights = [];
  makeMoves(session, recording, () => sights.push(promisedPart(session, promised)));
  return digest(JSON.stringify(sights));
}

export const filesFrom = (inBase64) =>
  inBase64 &&
  Object.fromEntries(
    Object.entries(inBase64).map(([name, text]) => [
      name,
      Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
    ]),
  );
