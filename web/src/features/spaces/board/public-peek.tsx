import { ChevronsRight } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { request } from '../../../data/http';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { errorMessage } from '../../../ui/error-message';
import { IconButton } from '../../../ui/icon-button';
import { PanelHeader } from '../../../ui/panel-header';
import { DocumentSkeleton } from '../../documents/document-skeleton';
import { LazyText } from '../lazy-text';
import { publicPath } from '../public-path';
import { keyOf } from './arrange-issues';
import { FACTS } from './issue-facts';
import type { PartProps } from './issue-parts';

function Description({
  anchor,
  issue,
}: { anchor: string } & Pick<PartProps, 'issue'>): ReactElement {
  const [answer, setAnswer] = useState<{ html?: string; error?: string }>({});
  const [tries, setTries] = useState(0);
  const path = `${publicPath(anchor)}/issues/${issue.id}/`;
  const version = `${issue.updated_at} ${tries}`;
  useEffect(() => {
    let wanted: string | undefined = version;
    request<{ description_html: string }>('GET', path).then(
      ({ description_html: html }) => wanted && setAnswer({ html }),
      (error: unknown) => wanted && setAnswer({ error: errorMessage(error) }),
    );
    return () => (wanted = undefined);
  }, [path, version]);

  if (answer.error) {
    const retry = (
      <Button size="sm" onClick={() => setTries(tries + 1)}>
        Try again
      </Button>
    );
    return (
      <Banner kind="warning" action={retry}>
        {answer.error}
      </Banner>
    );
  }
  if (answer.html === undefined) return <DocumentSkeleton />;
  if (answer.html === '<p></p>') return <p className="text-second">No description.</p>;
  return <LazyText label="Issue description" html={answer.html} />;
}

/** An issue beside the list. Where there is no room for both, it covers the list. */
export function PublicPeek({ anchor, ...part }: PartProps & { anchor: string }): ReactElement {
  const { board, issue, choices } = part;
  const close = (): void => choices.set({ issue: '' });
  const onKey = useEffectEvent(({ key, defaultPrevented }: KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented) close();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);

  // The list before it may be thousands of tab stops long, or covered.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    body.current?.focus({ preventScroll: true });
    return () => {
      const isFocusLost = document.activeElement === document.body;
      if (isFocusLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <section
      aria-label="Issue preview"
      className="absolute inset-0 z-30 flex shrink-0 animate-appear flex-col bg-surface lg:static lg:w-[min(31.25rem,50%)] lg:border-s"
    >
      <PanelHeader className="ps-2.5">
        <IconButton label="Close the preview" shortcut="Esc" onClick={close}>
          <ChevronsRight />
        </IconButton>
        <span className="text-second">{keyOf(board, issue)}</span>
      </PanelHeader>
      <div
        ref={body}
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto px-6 pt-5 pb-10 -outline-offset-2 max-sm:px-4"
      >
        <h2 dir="auto" className="text-title font-semibold wrap-anywhere">
          {issue.name}
        </h2>
        <dl className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-center gap-y-2 border-y py-3">
          {FACTS.map(({ label, show }) => (
            <div key={label} className="contents">
              <dt className="text-second">{label}</dt>
              <dd className="flex flex-wrap items-center gap-1.5">
                {show(part) || <span className="text-third">None</span>}
              </dd>
            </div>
          ))}
        </dl>
        <Description anchor={anchor} issue={issue} />
      </div>
    </section>
  );
}
