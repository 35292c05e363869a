/** Where the rows of a section are, in pixels from the top of its first. */
export interface RowStack {
  /** Given the number of rows, it is the height of them all. */
  topOf(index: number): number;
  /** With a fraction: 2.5 is halfway down the third row. It may lie beyond either end. */
  indexAt(offset: number): number;
}

export function evenRows(height: number): RowStack {
  return { topOf: (index) => index * height, indexAt: (offset) => offset / height };
}

export function unevenRows(heights: readonly number[]): RowStack {
  let end = 0;
  const bottoms = heights.map((height) => (end += height));
  const topOf = (index: number): number => (index > 0 ? (bottoms[index - 1] ?? end) : 0);
  return {
    topOf,
    indexAt(offset) {
      const index = bottoms.findIndex((bottom) => bottom > offset);
      const height = heights[index];
      return height ? index + (offset - topOf(index)) / height : heights.length;
    },
  };
}

export function heightOf(rows: RowStack, index: number): number {
  return rows.topOf(index + 1) - rows.topOf(index);
}
