import {
  Label,
  Member,
  NONE,
  roundedSum,
  type IssueFilter,
  type PlanBreakdown,
  type PlanShare,
} from '@slipway/shared-types';
import { Tag, UserRound } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useRows } from '../../data/use-rows';
import { ProgressBar } from '../../ui/progress-bar';
import { SegmentedControl } from '../../ui/segmented-control';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import type { Measure } from './plan-measure';

type Facet = 'assignees' | 'labels';

interface Line {
  value: string;
  name: string;
  icon: ReactNode;
  share: PlanShare;
}

export interface ListFilter {
  filter: IssueFilter;
  setFilter(filter: IssueFilter): void;
}

function useLines({ assignees, labels }: PlanBreakdown, facet: Facet): Line[] {
  const members = useRows(Member);
  const known = useRows(Label);
  if (facet === 'assignees') {
    return assignees.map(({ assignee_id: id, ...share }) => ({
      value: id ?? NONE,
      name: id
        ? (members.find((one) => one.id === id)?.display_name ?? UNKNOWN_MEMBER)
        : 'No assignee',
      icon: id ? <MemberAvatar userId={id} decorative /> : <UserRound />,
      share,
    }));
  }
  return labels.map(({ label_id: id, ...share }) => {
    const label = known.find((one) => one.id === id);
    return {
      value: id ?? NONE,
      name: id ? (label?.name ?? 'Deleted label') : 'No label',
      icon: label ? (
        <span className="size-2 rounded-full" style={{ background: label.color }} />
      ) : (
        <Tag />
      ),
      share,
    };
  });
}

/** How far each assignee and each label has come. A row narrows the list to its issues. */
export function PlanBreakdownList(props: {
  breakdown: PlanBreakdown;
  measure: Measure;
  list: ListFilter;
}): ReactElement | null {
  const { breakdown, measure, list } = props;
  const [facet, setFacet] = useState<Facet>('assignees');
  const lines = useLines(breakdown, facet);
  const chosen = list.filter[facet] ?? [];
  const suffix = measure.unit === 'issues' ? 'issues' : 'estimates';
  if (lines.length === 0) return null;

  function toggle(value: string): void {
    const values = chosen.includes(value)
      ? chosen.filter((one) => one !== value)
      : [...chosen, value];
    list.setFilter({ ...list.filter, [facet]: values });
  }
  return (
    <div className="flex flex-col gap-2">
      <SegmentedControl<Facet>
        label="Breakdown"
        value={facet}
        onChange={setFacet}
        options={[
          { value: 'assignees', label: 'Assignees' },
          { value: 'labels', label: 'Labels' },
        ]}
      />
      <ul className="-mx-2">
        {lines.map(({ value, name, icon, share }) => {
          const total = share[`total_${suffix}`];
          const closed = roundedSum(total - share[`pending_${suffix}`]);
          return (
            <li key={value}>
              <button
                type="button"
                aria-pressed={chosen.includes(value)}
                onClick={() => toggle(value)}
                className="flex h-8 w-full items-center gap-2 rounded-md px-2 text-start hover:bg-hover aria-pressed:bg-selection"
              >
                <span className="flex w-5 shrink-0 justify-center text-second">{icon}</span>
                <span className="flex-1 truncate">
                  <bdi>{name}</bdi>
                </span>
                <span className="shrink-0 text-sm text-second">
                  {measure.format(closed)} of {measure.format(total)}
                </span>
                <span aria-hidden className="w-12 shrink-0">
                  <ProgressBar label={name} value={closed} max={total} />
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
