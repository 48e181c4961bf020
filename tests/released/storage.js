/** Fills a browser's IndexedDB as a release left it. It runs in a page, or in Node over a fake. */
export async function restoreStorage({ name, version, stores }) {
  const revived = (_, value) =>
    value?.bytes ? Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)) : value;
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [store, rows] of Object.entries(stores)) {
      const target = opening.result.createObjectStore(store);
      for (const [key, value] of JSON.parse(JSON.stringify(rows), revived)) target.put(value, key);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}
