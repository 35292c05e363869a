import { can } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { ContextMenu } from '../../ui/context-menu';
import { useWorkRights } from '../members/use-work-rights';
import type { PageCommand } from './page-commands';
import { PageIcon } from './page-icon';
import { pageLink } from './page-link';
import { PageMenuItems } from './page-menu';
import { pageTitle } from './page-title';
import type { TreeRow } from './tree-rows';
import type { PageActions } from './use-page-actions';
import { usePageDrag } from './use-page-drag';

/** Deeper pages are indented no further, so that their titles stay in sight. */
const DEEPEST_INDENT = 7;

interface PageRowProps {
  row: TreeRow;
  /** Pixels for each level. */
  indent: number;
  isManual: boolean;
  actions: PageActions;
  commands(): PageCommand[][];
  onToggle(): void;
  onFocus?(): void;
  className: string;
  /** Inside the link, after the title. */
  details: ReactNode;
  /** After the link. */
  buttons: ReactNode;
}

/** A line of a tree: it expands, is dragged, takes drops and has a context menu. */
export function PageRow(props: PageRowProps): ReactElement {
  const { row, indent, isManual, actions, commands, onToggle } = props;
  const { page, path, children, isOpen } = row;
  const { slug } = useSession();
  const canDrag = can.editPage(useWorkRights(), page);
  const { setElement, landing } = usePageDrag(row, { canDrag, isManual, onMove: actions.move });
  const startOf = (depth: number): number => 6 + Math.min(depth, DEEPEST_INDENT) * indent;
  const title = pageTitle(page);

  return (
    <ContextMenu items={<PageMenuItems commands={commands} />}>
      <li
        ref={setElement}
        aria-level={path.length + 1}
        data-page={page.id}
        onFocus={props.onFocus}
        style={{ paddingInlineStart: startOf(path.length) }}
        className={clsx(
          'group/row relative flex items-center hover:bg-hover data-[state=open]:bg-hover',
          landing === 'inside' && 'bg-selection outline-1 -outline-offset-1 outline-accent',
          props.className,
        )}
      >
        {children.length > 0 ? (
          <button
            type="button"
            aria-label={`Sub-pages of ${title}`}
            aria-expanded={isOpen}
            onClick={onToggle}
            className="flex size-6 shrink-0 items-center justify-center rounded-md text-third hover:bg-line hover:text-main"
          >
            <ChevronRight
              size={14}
              className={clsx('transition-transform', isOpen && 'rotate-90')}
            />
          </button>
        ) : (
          <span className="w-6 shrink-0" />
        )}
        <Link
          {...pageLink(slug, page)}
          draggable={false}
          className="flex h-full min-w-0 flex-1 items-center gap-2 ps-0.5 pe-2 -outline-offset-2"
        >
          <PageIcon page={page} />
          <span dir="auto" className={clsx('truncate', !page.name && 'text-third')}>
            {title}
          </span>
          {props.details}
        </Link>
        {props.buttons}
        {landing && landing !== 'inside' && (
          <span
            style={{
              insetInlineStart: startOf(path.length + Number(landing === 'after' && isOpen)) + 24,
            }}
            className={clsx(
              'pointer-events-none absolute end-0 h-0.5 rounded-full bg-accent',
              landing === 'before' ? 'top-0' : 'bottom-0',
            )}
          />
        )}
      </li>
    </ContextMenu>
  );
}
