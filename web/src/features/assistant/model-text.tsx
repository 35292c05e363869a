import { Issue, Page, pagePath } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { memo, type ReactElement, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import '../documents/document.css';

/** How the tools write the chips of a text. */
const CHIP = /^\/(person|issue|page)\/([\da-f-]{36})$/;

interface ModelLinkProps {
  href?: string;
  className?: string;
  children?: ReactNode;
}

/** Opens one of the app's own screens in place. Any other link says which site it leads to. */
export function ModelLink({ href = '', className, children }: ModelLinkProps): ReactNode {
  const { slug, client } = useSession();

  function ownPath(): string | undefined {
    const [, kind, id = ''] = CHIP.exec(href) ?? [];
    const issue = kind === 'issue' && client.replica.get(Issue, id);
    const page = kind === 'page' && client.replica.get(Page, id);
    if (issue) return `/${slug}/projects/${issue.project_id}/issues/${id}`;
    if (page) return pagePath(slug, page);
    if (kind === 'person') return `/${slug}/profile/${id}`;
    const path = href.startsWith(absoluteUrl('/')) ? href.slice(absoluteUrl('').length) : href;
    return path.startsWith(`/${slug}/`) ? path : undefined;
  }

  const to = ownPath();
  if (to) return <Link {...{ to, className }}>{children}</Link>;
  if (!/^https?:\/\//i.test(href) || !URL.canParse(href)) return children;
  const { host } = new URL(href);
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer" className={className}>
      {children}
      {children !== href && ` (${host})`}
    </a>
  );
}

const COMPONENTS: Components = {
  a: ({ href, children }) => <ModelLink href={href}>{children}</ModelLink>,
  // Loading one would send its address, with whatever the model has put there, to its host.
  img: ({ alt }) => <span className="text-second">[{alt ? `Image: ${alt}` : 'Image'}]</span>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: ({ children }) => <pre className="whitespace-pre-wrap">{children}</pre>,
  table: ({ children }) => (
    <div className="tableWrapper">
      <table>{children}</table>
    </div>
  ),
};
const PLUGINS = [remarkGfm];

/** Markdown that a model has written. HTML in it stays text, and nothing in it is loaded. */
export const ModelText = memo(function ModelText({ text }: { text: string }): ReactElement {
  return (
    <div className="document text-doc">
      <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {text}
      </Markdown>
    </div>
  );
});
