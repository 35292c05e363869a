import {
  CODE_HOSTS,
  CodeLink,
  codeLinkFields,
  compareByAge,
  type Issue,
} from '@slipway/shared-types';
import { CircleDot, GitBranch, GitCommitHorizontal, GitPullRequest } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useRows } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { WIDGET_ROW, WidgetSection } from '../../ui/widget-section';

const KINDS = {
  pull_request: { icon: GitPullRequest, name: 'Request' },
  branch: { icon: GitBranch, name: 'Branch' },
  commit: { icon: GitCommitHorizontal, name: 'Commit' },
  issue: { icon: CircleDot, name: 'Synced issue' },
};

const STATUSES = {
  draft: { name: 'Draft', tone: 'neutral' },
  open: { name: 'Open', tone: 'success' },
  merged: { name: 'Merged', tone: 'accent' },
  closed: { name: 'Closed', tone: 'neutral' },
  deleted: { name: 'Deleted', tone: 'neutral' },
} as const;

function CodeRow({ link }: { link: CodeLink }): ReactElement {
  const { icon: Icon, name } = KINDS[link.kind];
  const status = link.status !== 'pushed' && STATUSES[link.status];
  return (
    <li className={WIDGET_ROW}>
      <Icon role="img" aria-hidden={false} aria-label={name} className="text-second" />
      <a
        href={link.url}
        target="_blank"
        rel="noopener noreferrer"
        title={`${link.repository} on ${CODE_HOSTS[link.host].name}, by ${link.author}`}
        className="flex min-w-0 flex-1 items-baseline gap-2 rounded-xs py-1"
      >
        <bdi className="truncate normal-nums">{link.title}</bdi>{' '}
        <span className="max-w-2/5 shrink-0 truncate text-sm text-third">
          <span className="@max-md:hidden">{link.repository}</span> {link.reference}
        </span>
      </a>
      {status && (
        <Chip tone={status.tone} className="shrink-0">
          {status.name}
        </Chip>
      )}
    </li>
  );
}

/** The branches, commits and requests that name an issue, and its twin on GitHub. */
export function CodeSection({ issue }: { issue: Issue }): ReactNode {
  const links = useRows(CodeLink, { issue_id: issue.id }).toSorted(compareByAge);
  if (links.length === 0) return null;
  return (
    <WidgetSection title="Development" summary={links.length}>
      {codeLinkFields.shape.kind.options
        .flatMap((kind) => links.filter((link) => link.kind === kind))
        .map((link) => (
          <CodeRow key={link.id} link={link} />
        ))}
    </WidgetSection>
  );
}
