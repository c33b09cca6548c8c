// A histogram of pairs of edges, by the step from one to the other.
// Layout: an edge is its place, an i32, and its weight, an f32. A list of them is in the order of places. The difference of
// two places is a step, and `cells` has a u16 for each step below `steps`: the byte offset of its f32 in `counts`.

const EDGE = 8;

function addPair(to: usize, cellsFrom: usize, weight: f32, counts: usize): void {
  const count = counts + <usize>load<u16>(cellsFrom + (load<i32>(to) << 1));
  store<f32>(count, load<f32>(count) + weight * load<f32>(to, 4));
}

/** Adds the product of the weights of each edge of one list and each later edge of another. */
export function countPairs(
  from: usize,
  fromCount: i32,
  to: usize,
  toCount: i32,
  cells: usize,
  steps: i32,
  counts: usize,
): void {
  const last = to + toCount * EDGE;
  for (let edge = from, end = to; edge < from + fromCount * EDGE; edge += EDGE) {
    const place = load<i32>(edge);
    const weight = load<f32>(edge, 4);
    while (to < last && load<i32>(to) <= place) to += EDGE;
    while (end < last && load<i32>(end) < place + steps) end += EDGE;
    const cellsFrom = cells - (place << 1);
    // Neighbours often share a cell, and one sum would wait for the other. So the two halves of the list take turns.
    const half = ((end - to) / (2 * EDGE)) * EDGE;
    for (let other = to; other < to + half; other += EDGE) {
      inline.always(addPair(other, cellsFrom, weight, counts));
      inline.always(addPair(other + half, cellsFrom, weight, counts));
    }
    if (to + 2 * half < end) inline.always(addPair(end - EDGE, cellsFrom, weight, counts));
  }
}
