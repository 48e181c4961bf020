/** Best first. Equal values share a place, and keep the order in which they came. */
export function inPlaces<Each>(
  all: readonly Each[],
  valueOf: (each: Each) => number,
): (Each & { place: number })[] {
  const valued = all.map((each) => ({ each, value: valueOf(each) }));
  valued.sort((a, b) => b.value - a.value);
  let place = 0;
  return valued.map(({ each, value }, index) => {
    if (value !== valued[index - 1]?.value) place = index + 1;
    return { ...each, place };
  });
}
