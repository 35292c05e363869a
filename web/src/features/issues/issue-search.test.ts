import { describe, expect, it } from 'vitest';
import { filterOf, searchOf, validateIssueSearch } from './issue-search';

const LABEL = '0b0e7c2a-51c5-4f0e-9d0e-0d5f4c7a1b11';

describe('the address of an issue list', () => {
  it('carries a filter there and back', () => {
    const filter = { priority: ['high', 'urgent'], labels: [LABEL, 'None'] };
    const search = validateIssueSearch(searchOf(filter));
    expect(search).toEqual({ priority: 'high,urgent', labels: `${LABEL},None` });
    expect(filterOf(search)).toEqual(filter);
  });

  it('keeps what is sound in a mangled link and drops the rest', () => {
    const search = validateIssueSearch({
      layout: 'gantt',
      group_by: 'priority',
      order_by: ['priority'],
      priority: 'high,,highest,high',
      state: 12,
      peek: 'CHK-1',
    });
    expect(search).toEqual({ group_by: 'priority', priority: 'high' });
  });
});
