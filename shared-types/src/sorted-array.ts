/** The first index at which `isBefore` is false, in an array where it is true and then false. */
export function partitionPoint<Item>(
  items: readonly Item[],
  isBefore: (item: Item) => boolean,
): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

type Compare<Item> = (a: Item, b: Item) => number;

export function insertSorted<Item>(items: Item[], item: Item, compare: Compare<Item>): void {
  const index = partitionPoint(items, (other) => compare(other, item) < 0);
  items.splice(index, 0, item);
}

/** -1 if the item is not there. `compare` must tell any two items apart. */
export function indexInSorted<Item>(
  items: readonly Item[],
  item: Item,
  compare: Compare<Item>,
): number {
  const index = partitionPoint(items, (other) => compare(other, item) < 0);
  return index < items.length && compare(items[index] as Item, item) === 0 ? index : -1;
}

export function removeSorted<Item>(items: Item[], item: Item, compare: Compare<Item>): void {
  const index = indexInSorted(items, item, compare);
  if (index >= 0) items.splice(index, 1);
}
