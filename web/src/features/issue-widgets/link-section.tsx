import {
  callOf,
  compareByAge,
  deleteIssueLink,
  IssueLink,
  type Issue,
} from '@slipway/shared-types';
import { Copy, Link2, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { copyText } from '../../ui/copy-text';
import { IconButton } from '../../ui/icon-button';
import { toast } from '../../ui/toast';
import { WIDGET_ACTIONS, WIDGET_ROW, WidgetSection } from '../../ui/widget-section';
import { LinkDialog } from './link-dialog';

async function copy(url: string): Promise<void> {
  if (await copyText(url)) toast({ kind: 'success', message: 'Link copied' });
  else toast({ kind: 'error', message: 'The link could not be copied', detail: url });
}

interface LinkRowProps {
  link: IssueLink;
  canEdit: boolean;
  onEdit: () => void;
}

function LinkRow({ link, canEdit, onEdit }: LinkRowProps): ReactElement {
  const { perform } = usePerform();
  const { id, url, title } = link;
  const remove = (): boolean =>
    perform(callOf(deleteIssueLink, { id }), { label: 'Link deleted', announce: true });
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
        <IconButton label="Copy the address" onClick={() => void copy(url)}>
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

interface LinkSectionProps {
  issue: Issue;
  canEdit: boolean;
  action: ReactNode;
}

export function LinkSection({ issue, canEdit, action }: LinkSectionProps): ReactElement {
  const links = useRows(IssueLink, { issue_id: issue.id }).toSorted(compareByAge);
  const [edited, setEdited] = useState<IssueLink>();
  return (
    <>
      {links.length > 0 && (
        <WidgetSection title="Links" summary={links.length} actions={action}>
          {links.map((link) => (
            <LinkRow key={link.id} link={link} canEdit={canEdit} onEdit={() => setEdited(link)} />
          ))}
        </WidgetSection>
      )}
      {edited && (
        <LinkDialog issueId={issue.id} link={edited} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}
