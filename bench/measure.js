/** Every figure is a ratio within one run, so that it means the same on any machine. */

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Times of `work` in milliseconds, after a warm-up. */
export function timings(work, runs) {
  for (let run = 0; run < 3; run++) work();
  return Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
}

export const time = (work, runs = 9) => median(timings(work, runs));

/** The median number of bytes of heap that are kept alive by what `make` returns. */
export function memory(make, runs = 5) {
  const heap = () => {
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const kept = [];
  return median(
    Array.from({ length: runs }, () => {
      const before = heap();
      kept.push(make());
      return heap() - before;
    }),
  );
}

const figure = (value) => value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });

/** Prints a figure beside its bound. A miss makes the whole benchmark fail. */
export function report(what, value, { atLeast = -Infinity, atMost = Infinity } = {}) {
  const holds = value >= atLeast && value <= atMost;
  const bound =
    atMost < Infinity
      ? `at most ${figure(atMost)}`
      : atLeast > -Infinity
        ? `at least ${figure(atLeast)}`
        : '';
  console.log(
    `${holds ? '    ' : 'MISS'} ${what.padEnd(62)} ${figure(value).padStart(10)}  ${bound}`,
  );
  if (!holds) process.exitCode = 1;
}
