import { describe, expect, it } from 'vitest';
import { issuesBetween, placeAcross, placeAlong, placeDownLanes } from './places';

const section = (count, isCollapsed = false) => ({ issues: Array(count), isCollapsed });
const sections = [section(0), section(3), section(5, true), section(0), section(2)];

describe('stepping through a layout', () => {
  it('starts at the first issue, whichever the direction', () => {
    expect(placeAlong(sections, undefined, 1)).toEqual({ section: 1, index: 0 });
    expect(placeAlong(sections, undefined, -1)).toEqual({ section: 1, index: 0 });
  });

  it('skips empty and collapsed sections', () => {
    expect(placeAlong(sections, { section: 1, index: 2 }, 1)).toEqual({ section: 4, index: 0 });
    expect(placeAlong(sections, { section: 4, index: 0 }, -1)).toEqual({ section: 1, index: 2 });
  });

  it('stops at either end', () => {
    expect(placeAlong(sections, { section: 1, index: 0 }, -1)).toBeUndefined();
    expect(placeAlong(sections, { section: 4, index: 1 }, 1)).toBeUndefined();
  });

  it('keeps its height across columns, or takes the last issue of a shorter one', () => {
    expect(placeAcross(sections, { section: 4, index: 1 }, -1)).toEqual({ section: 1, index: 1 });
    expect(placeAcross(sections, { section: 1, index: 2 }, 1)).toEqual({ section: 4, index: 1 });
  });
});

describe('a board with lanes', () => {
  const cells = [['a', 'b'], [], [], [], [], ['c'], ['d', 'e'], ['f']].map((issues) => ({
    issues,
  }));

  it('does not step sideways into another lane', () => {
    expect(placeAcross(cells, { section: 0, index: 0 }, 1, 2)).toBeUndefined();
    expect(placeAcross(cells, { section: 6, index: 1 }, 1, 2)).toEqual({ section: 7, index: 0 });
  });

  it('steps down past empty lanes, into the nearest cell that has issues', () => {
    expect(placeDownLanes(cells, { section: 0, index: 1 }, 1, 2)).toEqual({ section: 5, index: 0 });
    expect(placeDownLanes(cells, { section: 5, index: 0 }, 1, 2)).toEqual({ section: 7, index: 0 });
    expect(placeDownLanes(cells, { section: 5, index: 0 }, -1, 2)).toEqual({
      section: 0,
      index: 1,
    });
  });

  it('gives the issues of a range in either direction, or those of one column', () => {
    const [top, bottom] = [
      { section: 0, index: 1 },
      { section: 6, index: 0 },
    ];
    expect([...issuesBetween(cells, bottom, top)]).toEqual(['b', 'c', 'd']);
    expect([...issuesBetween(cells, top, bottom, 2)]).toEqual(['b', 'd']);
  });
});
