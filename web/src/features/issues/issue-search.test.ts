import { describe, expect, it } from 'vitest';
import {
  displayOf,
  filterOf,
  searchOfDisplay,
  searchOfFilter,
  validateIssueSearch,
} from './issue-search';

const LABEL = '0b0e7c2a-51c5-4f0e-9d0e-0d5f4c7a1b11';

describe('the address of an issue list', () => {
  it('carries a filter there and back', () => {
    const filter = { priority: ['high', 'urgent'], labels: [LABEL, 'None'] };
    const search = validateIssueSearch(searchOfFilter(filter));
    expect(search).toEqual({ priority: 'high,urgent', labels: `${LABEL},None` });
    expect(filterOf(search)).toEqual(filter);
  });

  it('puts negations, or-groups and text with commas in one JSON parameter', () => {
    const rest = {
      name: ['red, green'],
      not: { labels: [LABEL] },
      any_of: [[{ assignees: ['me'] }, { priority: ['low'] }]],
    };
    const search = validateIssueSearch(searchOfFilter({ priority: ['none'], ...rest }));
    expect(search).toEqual({ priority: 'none', filter: rest });
    expect(filterOf(search)).toEqual({ priority: ['none'], ...rest });
  });

  it('tells an empty filter from none', () => {
    expect(filterOf(validateIssueSearch(searchOfFilter({})))).toEqual({});
    expect(filterOf(validateIssueSearch(searchOfFilter(undefined)))).toBeUndefined();
  });

  it('carries display choices there and back', () => {
    const display = {
      layout: 'kanban',
      group_by: null,
      type: 'active',
      sub_issue: false,
      calendar: { show_weekends: false },
    };
    const search = validateIssueSearch(searchOfDisplay(display));
    expect(search).toMatchObject({ layout: 'board', group_by: 'none' });
    expect(displayOf(search)).toEqual(display);
  });

  it('keeps what is sound in a mangled link and drops the rest', () => {
    const search = validateIssueSearch({
      layout: 'cube',
      group_by: 'priority',
      order_by: ['priority'],
      priority: 'high,,highest,high',
      state: 12,
      filter: { not: 'this' },
      peek: 'CHK-1',
    });
    expect(search).toEqual({ group_by: 'priority', priority: 'high' });
  });
});
