/** The least distance between two numbers over the plot, as a percentage of its width. */
const GAP = 11;

/** Moves these places, which are in order, as little as it takes to keep them `GAP` apart. */
export function keptApart(places: number[]): number[] {
  let before = -GAP;
  return places.map((place, i) => {
    before = Math.min(Math.max(place, before + GAP), 100 - GAP * (places.length - 1 - i));
    return before;
  });
}
