import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './icon-button';

interface PagerProps {
  label: string;
  /** From 0. */
  page: number;
  pages: number;
  onPage: (page: number) => void;
}

export function Pager({ label, page, pages, onPage }: PagerProps): ReactElement | null {
  if (pages < 2 && page === 0) return null;
  return (
    <nav aria-label={label} className="flex items-center justify-end gap-1 p-2 text-second">
      Page {page + 1} of {Math.max(pages, page + 1)}
      <IconButton label="Previous page" disabled={page === 0} onClick={() => onPage(page - 1)}>
        <ChevronLeft />
      </IconButton>
      <IconButton label="Next page" disabled={page + 1 >= pages} onClick={() => onPage(page + 1)}>
        <ChevronRight />
      </IconButton>
    </nav>
  );
}
