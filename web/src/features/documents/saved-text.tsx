import type { Entity, Row } from '@slipway/shared-types';
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { EditorContent, useEditor } from '@tiptap/react';
import { useState, type ReactElement } from 'react';
import { projectPath, request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { BLOCKED_SOCKET } from './document-notices';
import { DocumentSkeleton } from './document-skeleton';
import { textAttributes } from './text-attributes';
import { useMentions } from './use-mentions';

interface SavedTextProps {
  entity: Pick<Entity, 'name'>;
  row: Row & { project_id: string };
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

/** Parsing by the schema drops all that a document cannot hold. */
function ReadOnlyText({ html, label }: { html: string; label: string }): ReactElement {
  const mentions = useMentions(undefined);
  const [extensions] = useState(() => [...documentExtensions, mentions]);
  const editor = useEditor(
    {
      extensions,
      content: html,
      editable: false,
      editorProps: { attributes: textAttributes(label, false) },
    },
    [html, label],
  );
  return <EditorContent editor={editor} />;
}
