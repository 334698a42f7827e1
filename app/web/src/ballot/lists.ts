export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, x) => sum + x, 0);
}

/** The item at an index that must exist. */
export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError("an index is out of range");
  return item;
}

/** Of different numbers below `count`, in lexicographic order. */
export function pairs(count: number): [number, number][] {
  return range(count).flatMap((i) => range(count).flatMap((j): [number, number][] => (i === j ? [] : [[i, j]])));
}

export function triples(count: number): [number, number, number][] {
  return pairs(count).flatMap(([i, j]) =>
    range(count).flatMap((k): [number, number, number][] => (k === i || k === j ? [] : [[i, j, k]])),
  );
}
