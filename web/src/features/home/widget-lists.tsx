import { Member, type Issue } from '@slipway/shared-types';
import { Link, type LinkOptions } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useRow } from '../../data/use-rows';
import { TimeAgo } from '../../ui/time-ago';
import { WIDGET_ROW } from '../../ui/widget-section';
import { IssueLine, IssueTitleLink } from '../issue-widgets/issue-marks';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';

export function IssueRow({ issue }: { issue: Issue }): ReactElement {
  return (
    <li data-issue-id={issue.id} className={`${WIDGET_ROW} pe-3`}>
      <IssueLine issue={issue} />
    </li>
  );
}

/** An issue's latest change. */
export function ActivityRow({ issue }: { issue: Issue }): ReactElement {
  const { updated_by, updated_at, created_at, completed_at } = issue;
  const name = useRow(Member, updated_by)?.display_name ?? UNKNOWN_MEMBER;
  const verb =
    updated_at === created_at ? 'created' : updated_at === completed_at ? 'completed' : 'updated';
  return (
    <li className={`${WIDGET_ROW} pe-3`}>
      <MemberAvatar userId={updated_by} decorative />
      <span className="max-w-2/5 shrink-0 truncate text-second">
        <bdi className="@max-md:sr-only">{name}</bdi> {verb}
      </span>
      <IssueTitleLink issue={issue} />
      <TimeAgo time={updated_at} className="shrink-0 text-sm text-second" />
    </li>
  );
}

export interface Bar {
  id: string;
  icon: ReactNode;
  name: string;
  count: number;
  link: LinkOptions;
}

/** Each leads to its issues. `unit` says what is counted, where the title does not. */
export function Bars({ bars, unit = '' }: { bars: readonly Bar[]; unit?: string }): ReactElement[] {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return bars.map(({ id, icon, name, count, link }) => (
    <li key={id}>
      <Link {...link} className={`${WIDGET_ROW} pe-3 -outline-offset-2`}>
        <span className="flex text-second">{icon}</span>
        <bdi className="w-1/3 truncate text-start">{name}</bdi>
        <span className="flex-1">
          <span
            className="block h-2 rounded-e-sm bg-accent"
            style={{ width: `${(100 * count) / most}%` }}
          />
        </span>{' '}
        <span className="min-w-14 text-end text-second">
          {count.toLocaleString('en')} {unit}
        </span>
      </Link>
    </li>
  ));
}
