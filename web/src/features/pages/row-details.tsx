import { Label, Member, Page } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRow, useRows } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { PageMarks } from './page-marks';
import { pageTitle } from './page-title';
import type { TreeRow } from './tree-rows';

const MOST_LABELS = 3;

interface RowDetailsProps {
  row: TreeRow;
  /** The words of its text that a search found. */
  excerpt: string | null | undefined;
  time: 'created_at' | 'updated_at';
}

/** What the list says about a page after its title. */
export function RowDetails({ row, excerpt, time }: RowDetailsProps): ReactElement {
  const { page, path, children } = row;
  const owner = useRow(Member, page.owned_by);
  const parent = useRow(Page, path.length === 0 ? page.parent_id : null);
  const labels = useRows(Label).filter(({ id }) => page.label_ids.includes(id));
  const hint = [parent && `in ${pageTitle(parent)}`, excerpt].filter(Boolean).join(' · ');
  return (
    <>
      <PageMarks page={page} />
      <span className="flex-1 truncate font-normal text-third">
        {children.length > 0 && (
          <span aria-hidden className="me-2 text-sm">
            {children.length}
          </span>
        )}
        <bdi>{hint}</bdi>
      </span>
      <span className="flex shrink-0 items-center gap-1 font-normal max-lg:hidden">
        {labels.slice(0, MOST_LABELS).map(({ id, name, color }) => (
          <Chip key={id} color={color} className="max-w-28">
            {name}
          </Chip>
        ))}
        {labels.length > MOST_LABELS && <Chip>+{labels.length - MOST_LABELS}</Chip>}
      </span>
      <span className="flex shrink-0 items-center gap-2 ps-2 text-sm font-normal text-second">
        <MemberAvatar userId={page.owned_by} />
        <span aria-hidden className="w-28 truncate max-sm:hidden">
          {owner?.display_name}
        </span>
        <TimeAgo time={page[time]} className="w-8 text-end text-third" />
      </span>
    </>
  );
}
