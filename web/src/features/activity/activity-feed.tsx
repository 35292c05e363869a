import {
  Activity,
  Comment,
  creationOf,
  oldestFirst,
  Worklog,
  type Issue,
} from '@slipway/shared-types';
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { IconButton } from '../../ui/icon-button';
import { SegmentedControl } from '../../ui/segmented-control';
import { useStoredValue } from '../../ui/stored-value';
import { CommentBox } from '../comments/comment-box';
import { CommentCard } from '../comments/comment-card';
import { WorklogLine } from '../worklogs/worklog-line';
import { ActivityLine } from './activity-line';
import { useHistoryNotice } from './use-history-notice';

const PAGE = 50;

const KINDS = [
  { value: 'all', label: 'All' },
  { value: 'comments', label: 'Comments' },
  { value: 'changes', label: 'Changes' },
] as const;
type Kind = (typeof KINDS)[number]['value'];

/** An issue's comments and changes in one list, with the comment box at its newest end. */
export function ActivityFeed({ issue }: { issue: Issue }): ReactElement {
  const notice = useHistoryNotice(issue);
  const comments = useRows(Comment, { issue_id: issue.id });
  const changes = useRows(Activity, { issue_id: issue.id });
  const worklogs = useRows(Worklog, { issue_id: issue.id });
  const [order, setOrder] = useStoredValue<string>('activity_sort_order', 'asc');
  const [kind, setKind] = useState<Kind>('all');
  const [limit, setLimit] = useState(PAGE);
  const isNewestFirst = order === 'desc';
  const hasMoved = changes.some((entry) => entry.field === 'project');

  const entries = useMemo(() => {
    const rows = [
      ...(kind === 'comments' ? [] : [...changes, ...worklogs]),
      ...(kind === 'changes' ? [] : comments),
    ];
    return [...(kind === 'comments' ? [] : [creationOf(issue)]), ...rows.sort(oldestFirst)];
  }, [issue, kind, changes, worklogs, comments]);
  const shown = entries.slice(-limit);
  const earlier = entries.length - shown.length;

  const parts = [
    earlier > 0 && (
      <Button
        key="earlier"
        size="sm"
        variant="ghost"
        className="self-start"
        onClick={() => setLimit(limit + PAGE)}
      >
        Show earlier ({earlier})
      </Button>
    ),
    shown.length > 0 ? (
      <ol key="entries" className="flex flex-col gap-0.5">
        {(isNewestFirst ? shown.toReversed() : shown).map((entry) => (
          <li key={entry.id}>
            {'field' in entry ? (
              <ActivityLine entry={entry} hasMoved={hasMoved} />
            ) : 'duration' in entry ? (
              <WorklogLine worklog={entry} />
            ) : (
              <CommentCard comment={entry} />
            )}
          </li>
        ))}
      </ol>
    ) : (
      !notice && (
        <p key="none" className="py-1 text-sm text-third">
          No comments yet.
        </p>
      )
    ),
    <CommentBox key="box" issue={issue} onSent={() => kind === 'changes' && setKind('all')} />,
  ];

  return (
    <section aria-label="Activity" className="flex flex-col gap-2">
      <div className="flex items-center gap-1">
        <h2 className="me-auto font-semibold">Activity</h2>
        <SegmentedControl label="Show" options={KINDS} value={kind} onChange={setKind} />
        <IconButton
          label={isNewestFirst ? 'Show oldest first' : 'Show newest first'}
          onClick={() => setOrder(isNewestFirst ? 'asc' : 'desc')}
        >
          {isNewestFirst ? <ArrowDownWideNarrow /> : <ArrowUpNarrowWide />}
        </IconButton>
      </div>
      {notice}
      {isNewestFirst ? parts.toReversed() : parts}
    </section>
  );
}
