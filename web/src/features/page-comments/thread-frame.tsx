import clsx from 'clsx';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

export interface FrameProps {
  isActive: boolean;
  /** Whether the quoted text is no longer in the page. */
  isLost: boolean;
  /** Makes this the active thread, and shows its text. */
  onActivate(): void;
}

type ThreadFrameProps = FrameProps & { label: string; quote: string; children: ReactNode };

/** The card of a thread, under its quote. */
export function ThreadFrame(props: ThreadFrameProps): ReactElement {
  const { label, quote, isActive, isLost, onActivate, children } = props;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isActive) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  const quoted = (
    <span dir="auto" className="line-clamp-3 whitespace-pre-line wrap-anywhere">
      {quote}
    </span>
  );
  return (
    <div
      ref={card}
      role="group"
      aria-label={label}
      aria-current={isActive}
      tabIndex={-1}
      className={clsx(
        'flex shrink-0 scroll-m-3 flex-col gap-2 rounded-lg border bg-raised p-3 transition-colors outline-none',
        isActive && 'border-accent',
      )}
      onClick={() => isActive || onActivate()}
    >
      {quote && isLost && (
        <div className="border-s-2 ps-2 text-third">
          <del>{quoted}</del>
          <p className="mt-0.5 text-sm">This text is no longer in the page.</p>
        </div>
      )}
      {quote && !isLost && (
        <button
          type="button"
          title="Show in the page"
          className="border-s-2 border-warning ps-2 text-start text-second hover:text-main"
          onClick={onActivate}
        >
          {quoted}
        </button>
      )}
      {children}
    </div>
  );
}
