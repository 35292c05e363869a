import { ChevronRight } from 'lucide-react';
import { Children } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Truncated } from './truncated';

interface BreadcrumbsProps {
  /** The current page, rendered as its `h1`. */
  title: ReactNode;
  count?: number;
  /** The steps above it, usually links. */
  children?: ReactNode;
}

/** Where the user is: "Checkout › Issues 16". */
export function Breadcrumbs({ title, count, children }: BreadcrumbsProps): ReactElement {
  return (
    <nav aria-label="Breadcrumb" className="min-w-0">
      <ol className="flex items-center gap-2">
        {Children.toArray(children).map((step, index) => (
          <li
            key={index}
            className="flex min-w-0 shrink-4 items-center gap-2 text-second max-sm:not-has-[a]:sr-only"
          >
            <span className="max-w-48 truncate [&_a]:-outline-offset-2 [&_a:hover]:text-main">
              <Truncated>{step}</Truncated>
            </span>
            <ChevronRight size={13} className="text-third" />
          </li>
        ))}
        <li aria-current="page" className="flex min-w-0 items-center gap-2">
          <h1 dir="auto" className="truncate font-semibold">
            <Truncated>{title}</Truncated>
          </h1>
          {count !== undefined && <span className="text-third">{count.toLocaleString('en')}</span>}
        </li>
      </ol>
    </nav>
  );
}
