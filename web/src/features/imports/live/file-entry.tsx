import type { ExportUpload } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { upload } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { errorMessage } from '../../../ui/error-message';
import { FileDrop } from '../../../ui/file-drop';
import { handFileTo } from '../handed-file';
import { UploadProgress } from '../import-progress';
import { demandImportableSize, SIZE_LIMIT } from '../use-imports';
import { RecentUploads } from '../whole-exports/recent-uploads';
import { useUploadsPath } from '../whole-exports/use-uploads';
import { ProjectChoice } from './project-choice';
import { SourceHeading } from './source-heading';
import { useImportPlace } from './use-silo';

type Chosen = { file: File } & (
  | { step: 'sending'; share: number }
  | { step: 'asking_project' }
  | { step: 'failed'; cause: string }
);

const EDGE_BYTES = 400;

/** As the server tells: by the first key or the last, in UTF-8 or UTF-16. */
async function isOwnExport(file: File): Promise<boolean> {
  const textOf = async (edge: Blob): Promise<string> =>
    (await edge.text()).replaceAll('\0', '').replaceAll('\uFFFD', '');
  return (
    /^\s*\{\s*"slipway_export"/.test(await textOf(file.slice(0, EDGE_BYTES))) ||
    /,\s*"slipway_export"\s*:\s*\d+\s*\}\s*$/.test(await textOf(file.slice(-EDGE_BYTES)))
  );
}

/** Our own export brings its projects along. Any other file is imported in one project's settings. */
export function FileEntry(): ReactElement {
  const { slug } = useSession();
  const navigate = useNavigate();
  const [, go] = useImportPlace();
  const path = useUploadsPath();
  const [chosen, setChosen] = useState<Chosen>();

  async function take(file: File): Promise<void> {
    try {
      demandImportableSize(file);
      if (!(await isOwnExport(file))) return setChosen({ file, step: 'asking_project' });
      const show = (share: number): void => setChosen({ file, step: 'sending', share });
      const form = new FormData();
      form.set('file', file);
      show(0);
      go({ source: 'file', upload: (await upload<ExportUpload>(path, form, show)).id });
    } catch (error) {
      setChosen({ file, step: 'failed', cause: errorMessage(error) });
    }
  }

  function open(projectId: string, file: File): void {
    handFileTo(projectId, file);
    const params = { slug, projectId, section: 'imports' };
    void navigate({ to: '/$slug/projects/$projectId/settings/$section', params });
  }

  function step(): ReactElement {
    if (chosen?.step === 'sending') return <UploadProgress {...chosen} />;
    if (chosen?.step === 'asking_project') {
      return (
        <>
          <p className="wrap-anywhere">
            Choose the project that the issues of “{chosen.file.name}” go into. A dry run comes
            first.
          </p>
          <ProjectChoice value={undefined} onChange={(id) => open(id, chosen.file)} />
          <Button
            size="sm"
            variant="ghost"
            className="self-start"
            onClick={() => setChosen(undefined)}
          >
            Choose another file
          </Button>
        </>
      );
    }
    return (
      <>
        {chosen && (
          <Banner kind="error" onDismiss={() => setChosen(undefined)}>
            <span className="font-medium">“{chosen.file.name}” was not imported.</span>{' '}
            {chosen.cause}
          </Banner>
        )}
        <FileDrop
          label="Drop a file here, or choose one"
          hint={`CSV, XLSX or JSON, up to ${SIZE_LIMIT}.`}
          onFiles={([file]) => file && void take(file)}
        />
      </>
    );
  }

  return (
    <>
      <SourceHeading
        source="file"
        title="Import a file"
        description="A JSON export of Slipway brings each of its projects. Any other file goes into one."
      />
      <div className="flex flex-col gap-3 rounded-lg border p-4">{step()}</div>
      <RecentUploads />
    </>
  );
}
