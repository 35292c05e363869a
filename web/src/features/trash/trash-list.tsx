import {
  callOf,
  can,
  daysBetween,
  Issue,
  Project,
  restoreIssue,
  restorePage,
  TRASH_DAYS,
  type Page,
} from '@slipway/shared-types';
import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleDot } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { dayOf, today } from '../../ui/calendar-date';
import { countOf } from '../../ui/count-of';
import { MemberAvatar } from '../members/member-avatar';
import { PageIcon } from '../pages/page-icon';
import type { TrashItem } from './trash-items';

const ROW_HEIGHT = 36;

export function TrashList({ items }: { items: readonly TrashItem[] }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const shown = virtualizer.getVirtualItems();
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto">
      <ul
        aria-label="Deleted items"
        style={{ height: virtualizer.getTotalSize(), paddingTop: shown[0]?.start }}
      >
        {shown.map(({ index }) => {
          const item = items[index];
          return item && <TrashRow key={item.trash.id} {...item} />;
        })}
      </ul>
    </div>
  );
}

function TrashRow({ trash, label, hint, keywords: subPages = [] }: TrashItem): ReactElement {
  const { perform } = usePerform();
  const rights = useRights();
  const hasPages = useRow(Project, trash.project_id)?.page_view ?? !trash.project_id;
  const isIssue = trash.entity === Issue.name;
  const canRestore = isIssue
    ? can.editProjectWork(rights, (trash.row as Issue).project_id)
    : hasPages && can.managePage(rights, trash.row as Page);
  const daysLeft = TRASH_DAYS - daysBetween(dayOf(trash.created_at), today());

  function restore(): void {
    const call = callOf(isIssue ? restoreIssue : restorePage, { id: trash.id });
    perform(call, { label: `${hint ?? `“${label}”`} restored`, announce: true });
  }

  return (
    <li className="flex h-row items-center gap-2.5 ps-4 pe-2.5 hover:bg-hover">
      {isIssue ? <CircleDot className="text-third" /> : <PageIcon page={trash.row as Page} />}
      {hint && <span className="shrink-0 text-third">{hint}</span>}
      <span className="flex min-w-0 flex-1 gap-2">
        <bdi className="truncate font-medium">{label}</bdi>
        {subPages.length > 0 && (
          <span title={subPages.join(', ')} className="shrink-0 text-third">
            and {countOf(subPages.length, 'sub-page')}
          </span>
        )}
      </span>
      <MemberAvatar userId={trash.created_by} />
      <span className="w-22 shrink-0 text-end text-sm text-second max-sm:hidden">
        {daysLeft > 0 ? `${countOf(daysLeft, 'day')} left` : 'Goes today'}
      </span>
      {canRestore && (
        <Button size="sm" aria-label={`Restore ${hint ?? label}`} onClick={restore}>
          Restore
        </Button>
      )}
    </li>
  );
}
