/** The browser's history. */

export interface HistoryEntry {
  /** The query and the fragment. */
  address: string;
  /** The id of the session that it showed, to which Back, Forward and a refresh return. */
  session?: string;
  /** The key of a recording that it showed, which has no address and lasts only as long as the tab. */
  recording?: string;
}

/** As much of the browser's history as the page needs. */
export interface History {
  current(): HistoryEntry;
  push(entry: HistoryEntry): void;
  replace(entry: HistoryEntry): void;
}

export function browserHistory(): History {
  const write =
    (method: 'pushState' | 'replaceState') =>
    ({ address, ...state }: HistoryEntry): void =>
      history[method](state, '', location.pathname + address);
  return {
    current: () => ({
      ...(history.state as object | null),
      address: location.search + location.hash,
    }),
    push: write('pushState'),
    replace: write('replaceState'),
  };
}
