import { describe, expect, it } from 'vitest';
import { placeAcross, placeAlong } from './places';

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
