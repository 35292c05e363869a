import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

/** A row of a section's list. Its `WIDGET_ACTIONS` show when it is pointed at or focused. */
export const WIDGET_ROW = 'group/row flex h-row items-center gap-2 ps-3 pe-1.5 hover:bg-hover';
export const WIDGET_ACTIONS =
  'flex shrink-0 items-center opacity-0 group-focus-within/row:opacity-100 group-hover/row:opacity-100 pointer-coarse:opacity-100';

interface WidgetSectionProps {
  title: string;
  summary: ReactNode;
  actions?: ReactNode;
  /** Shown below the list even while that is folded away, such as a row that is being added. */
  pinned?: ReactNode;
  children: ReactNode;
}

/** A titled, boxed list that can be folded away. */
export function WidgetSection({
  title,
  summary,
  actions,
  pinned,
  children,
}: WidgetSectionProps): ReactElement {
  const [isOpen, setOpen] = useState(true);
  return (
    <section aria-label={title} className="@container flex flex-col gap-1">
      <div className="flex h-7 items-center gap-2">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="-ms-1 flex h-full items-center gap-1.5 rounded-md ps-0.5 pe-1.5 font-medium hover:bg-hover"
        >
          <ChevronRight
            className={clsx('text-third transition-transform', isOpen && 'rotate-90')}
          />
          {title} <span className="font-normal text-second">{summary}</span>
        </button>
        <div className="flex flex-1 items-center justify-end gap-2 pe-1.75">{actions}</div>
      </div>
      {(isOpen || pinned) && (
        <div className="overflow-hidden rounded-lg border">
          {isOpen && <ul>{children}</ul>}
          {pinned}
        </div>
      )}
    </section>
  );
}
