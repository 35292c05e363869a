import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactElement } from 'react';
import { FACTS } from './issue-facts';
import { IssueKey, IssueLink, isShown, type LayoutProps } from './issue-parts';

const CELL = 'h-row border-e border-b px-3 text-start';

export function PublicTable({ issues, ...rest }: LayoutProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: issues.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 36,
    overscan: 8,
  });
  const shown = virtualizer.getVirtualItems();
  const facts = FACTS.filter(({ property }) => isShown(rest.board, property));
  const below = virtualizer.getTotalSize() - (shown.at(-1)?.end ?? 0);
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-auto">
      <table
        aria-label="Issues"
        className="w-full min-w-330 table-fixed border-separate border-spacing-0"
      >
        <thead className="sticky top-0 z-10 bg-surface text-sm text-second">
          <tr>
            <th className={`${CELL} font-medium`}>Issue</th>
            {facts.map(({ label }) => (
              <th
                key={label}
                className={`${CELL} ${label === 'Labels' ? 'w-60' : 'w-36'} font-medium`}
              >
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: shown[0]?.start }} />
          {issues.slice(shown[0]?.index, (shown.at(-1)?.index ?? -1) + 1).map((issue) => (
            <tr key={issue.id} className="relative hover:bg-hover has-aria-[current]:bg-selection">
              <td className={CELL}>
                <div className="flex items-center gap-2.5">
                  <IssueKey issue={issue} {...rest} />
                  <IssueLink issue={issue} {...rest} className="truncate" />
                </div>
              </td>
              {facts.map(({ label, show }) => (
                <td key={label} className={CELL}>
                  <div
                    className={`flex h-5.5 items-center gap-1.5 overflow-hidden ${label === 'Labels' ? 'flex-wrap' : ''}`}
                  >
                    {show({ issue, ...rest })}
                  </div>
                </td>
              ))}
            </tr>
          ))}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
    </div>
  );
}
