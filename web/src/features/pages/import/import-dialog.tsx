import { callOf, createPage, Page, pagePath, PRIVATE_PAGE } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../../data/address';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { useRow } from '../../../data/use-rows';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { countOf } from '../../../ui/count-of';
import { Dialog, DialogFooter } from '../../../ui/dialog';
import { errorMessage } from '../../../ui/error-message';
import { FileDrop } from '../../../ui/file-drop';
import { ProgressBar } from '../../../ui/progress-bar';
import type { ImportRequest } from '../page-requests';
import { pageTitle } from '../page-title';
import { usePageActions } from '../use-page-actions';
import { importFiles, type FileNote } from './import-files';

interface Outcome {
  count: number;
  notes: FileNote[];
  error?: string;
}

export default function ImportDialog(props: {
  request: ImportRequest;
  onClose(): void;
}): ReactElement {
  const { request, onClose } = props;
  const { projectId: project_id, parentId: parent_id, isPrivate } = request;
  const { slug, uploads } = useSession();
  const { submit } = usePerform();
  const actions = usePageActions();
  const parent = useRow(Page, parent_id);
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();
  const folderInput = useRef<HTMLInputElement>(null);

  async function take(files: File[]): Promise<void> {
    setOutcome(undefined);
    try {
      const { pages, notes } = await importFiles(files, {
        upload: (file, holder) => uploads.add(file, holder),
        addressOf: (id) => absoluteUrl(pagePath(slug, { id, project_id })),
        onProgress: setProgress,
      });
      const place = {
        project_id,
        parent_id,
        ...(isPrivate && ({ access: PRIVATE_PAGE } as const)),
      };
      const calls = pages.map(({ id, name, html }) =>
        callOf(createPage, { ...place, id, name, description_html: html }),
      );
      const [first] = pages;
      if (first)
        submit(calls, { label: `${countOf(pages.length, 'page')} imported`, announce: true });
      if (notes.length > 0) return setOutcome({ count: pages.length, notes });
      onClose();
      if (first && pages.length === 1) actions.open({ id: first.id, project_id });
    } catch (error) {
      setOutcome({ count: 0, notes: [], error: errorMessage(error) });
    } finally {
      setProgress(undefined);
    }
  }

  const taken = useRef<File[]>(undefined);
  const takeDropped = useEffectEvent((files: File[] | undefined) => {
    if (files && taken.current !== files) void take(files);
    taken.current = files;
  });
  useEffect(() => takeDropped(request.files), [request.files]);

  const isBusy = progress !== undefined;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Import Markdown"
      description={`Each file becomes a ${isPrivate ? 'private ' : ''}page${parent ? ` inside “${pageTitle(parent)}”` : ''}.`}
    >
      <FileDrop
        multiple
        label="Choose files, or drop them here"
        hint="Add the images that they show, and those come along."
        disabled={isBusy}
        onFiles={(files) => void take(files)}
      />
      {isBusy && <ProgressBar label="Reading the files" value={progress} max={1} />}
      {outcome?.error && <Banner kind="error">{outcome.error}</Banner>}
      {outcome && outcome.notes.length > 0 && (
        <Banner kind={outcome.count > 0 ? 'warning' : 'error'}>
          <p className="font-medium">
            {outcome.count > 0 ? countOf(outcome.count, 'page') : 'Nothing was'} imported.
          </p>
          <ul className="mt-1 flex flex-col gap-1">
            {outcome.notes.map(({ path, text }, index) => (
              <li key={index}>
                <bdi className="font-medium">{path}</bdi>: {text}
              </li>
            ))}
          </ul>
        </Banner>
      )}
      <DialogFooter>
        <input
          ref={folderInput}
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <Button disabled={isBusy} className="me-auto" onClick={() => folderInput.current?.click()}>
          Choose a folder
        </Button>
        <Button onClick={onClose}>{outcome?.count ? 'Done' : 'Cancel'}</Button>
      </DialogFooter>
    </Dialog>
  );
}
