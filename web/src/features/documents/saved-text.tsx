import { Page, type Entity, type Row } from '@slipway/shared-types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { FAILURES } from '../../data/failures';
import { projectPath, request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { BLOCKED_SOCKET } from './document-notices';
import { DocumentSkeleton } from './document-skeleton';
import ReadOnlyText from './read-only-text';

interface SavedTextProps {
  entity: Pick<Entity, 'name'>;
  row: Row & { project_id: string | null };
  label: string;
}

/** The text as last saved, for when there is neither a socket nor a copy in this browser. */
export default function SavedText({ entity, row, label }: SavedTextProps): ReactElement {
  const path = `${projectPath(useSession().slug, row.project_id)}/${entity.name}s/${row.id}/`;
  const { data, error, refetch } = useQuery({
    queryKey: [path, row.seq],
    queryFn: () => request<{ description_html: string }>('GET', path),
    placeholderData: keepPreviousData,
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });

  if (error) {
    const retry = (
      <Button size="sm" onClick={() => void refetch()}>
        Try again
      </Button>
    );
    return (
      <Banner kind="warning" action={retry}>
        {entity.name === Page.name && `${FAILURES.page} `}
        This browser has no copy of the text yet. {error.message}
      </Banner>
    );
  }
  if (!data) return <DocumentSkeleton />;
  return (
    <>
      <Banner kind="warning" className="mb-3">
        {BLOCKED_SOCKET} This is the last saved text, read-only.
      </Banner>
      <ReadOnlyText html={data.description_html} label={label} />
    </>
  );
}
