import { Attachment, IssueLink, issuePartsSet, type Issue } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Skeleton } from '../../ui/skeleton';

/** Stands for the links and attachments that the issue counts and this browser does not hold. */
export function MissingParts({ issue }: { issue: Issue }): ReactElement | null {
  const { error, retry } = useSet(issuePartsSet(issue));
  const isOffline = useLink() === 'offline';
  const links = issue.link_count - useRows(IssueLink, { issue_id: issue.id }).length;
  const files = issue.attachment_count - useRows(Attachment, { issue_id: issue.id }).length;
  const missing = [links > 0 && countOf(links, 'link'), files > 0 && countOf(files, 'attachment')]
    .filter(Boolean)
    .join(' and ');

  if (!missing) return null;
  if (isOffline) return <Banner>{missing} will show when you are back online.</Banner>;
  if (!error) return <Skeleton className="h-row" />;
  const action = (
    <Button size="sm" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Banner kind="error" action={action}>
      {missing} could not be loaded. {error}
    </Banner>
  );
}
