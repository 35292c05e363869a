import { compareByAge, IssueLink, type Issue } from '@slipway/shared-types';
import { Copy, Link2, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { copyLink } from '../../ui/copy-link';
import { IconButton } from '../../ui/icon-button';
import { WIDGET_ACTIONS, WIDGET_ROW, WidgetSection } from '../../ui/widget-section';
import { issueLinkCalls, LinkDialog, type LinkCalls, type WebLink } from './link-dialog';

interface LinkRowProps {
  link: WebLink;
  calls: LinkCalls;
  canEdit: boolean;
  onEdit: () => void;
}

function LinkRow({ link, calls, canEdit, onEdit }: LinkRowProps): ReactElement {
  const { perform } = usePerform();
  const { id, url, title } = link;
  const remove = (): boolean =>
    perform(calls.remove(id), { label: 'Link deleted', announce: true });
  return (
    <li className={WIDGET_ROW}>
      <Link2 className="text-second" />
      <a
        href={url}
        target="_blank"
        rel="noopener noreferrer"
        title={url}
        className="flex min-w-0 flex-1 items-baseline gap-2 rounded-xs py-1"
      >
        <bdi className="truncate normal-nums">{title || url.replace(/^https:\/\//i, '')}</bdi>{' '}
        {title && (
          <span className="max-w-2/5 shrink-0 truncate text-sm text-third">
            {new URL(url).host}
          </span>
        )}
      </a>
      <span className={WIDGET_ACTIONS}>
        <IconButton label="Copy the address" onClick={() => void copyLink(url)}>
          <Copy />
        </IconButton>
        {canEdit && (
          <>
            <IconButton label="Edit the link" onClick={onEdit}>
              <Pencil />
            </IconButton>
            <IconButton label="Delete the link" onClick={remove}>
              <Trash2 />
            </IconButton>
          </>
        )}
      </span>
    </li>
  );
}

interface LinkListProps {
  links: readonly WebLink[];
  calls: LinkCalls;
  canEdit: boolean;
  action: ReactNode;
}

export function LinkSection({
  issue,
  ...rest
}: Omit<LinkListProps, 'links' | 'calls'> & { issue: Issue }): ReactElement {
  const links = useRows(IssueLink, { issue_id: issue.id }).toSorted(compareByAge);
  return <LinkList links={links} calls={issueLinkCalls(issue.id)} {...rest} />;
}

export function LinkList({ links, calls, canEdit, action }: LinkListProps): ReactElement {
  const [edited, setEdited] = useState<WebLink>();
  return (
    <>
      {links.length > 0 && (
        <WidgetSection title="Links" summary={links.length} actions={action}>
          {links.map((link) => (
            <LinkRow key={link.id} {...{ link, calls, canEdit }} onEdit={() => setEdited(link)} />
          ))}
        </WidgetSection>
      )}
      {edited && <LinkDialog calls={calls} link={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
