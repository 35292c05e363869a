import type { ExportUpload } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { request } from '../../../data/http';
import { useForm } from '../../../data/use-form';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { countOf } from '../../../ui/count-of';
import { Loaded } from '../../../ui/loaded';
import { SourceHeading } from '../live/source-heading';
import { useImportPlace } from '../live/use-silo';
import { StartedImports } from './started-imports';
import { TargetForm } from './target-form';
import { useUpload, useUploadsPath } from './use-uploads';

function summaryOf({ file_name, projects }: ExportUpload): string {
  const issues = projects.reduce((sum, project) => sum + project.issues, 0);
  return `“${file_name}” holds ${countOf(projects.length, 'project')} and ${countOf(issues, 'issue')}.`;
}

/** The projects of an export of ours: where each should go, and then how its import goes. */
export function UploadedExport({ id }: { id: string }): ReactElement {
  const path = useUploadsPath(id);
  const query = useUpload(path);
  const queryClient = useQueryClient();
  const [, go] = useImportPlace();
  const discarding = useForm([], async () => {
    await request('DELETE', path);
    go({ source: 'file' });
  });
  const waiting = query.data?.projects.filter(({ is_started }) => !is_started) ?? [];

  async function start(body: object): Promise<void> {
    queryClient.setQueryData([path], await request<ExportUpload>('POST', `${path}start/`, body));
  }

  return (
    <>
      <SourceHeading
        source="file"
        title="Import a Slipway export"
        description={query.data && summaryOf(query.data)}
        back={{ label: 'Import a file', search: { source: 'file' } }}
      >
        {waiting.length > 0 && (
          <Button size="sm" busy={discarding.isBusy} onClick={discarding.onSubmit}>
            Discard file
          </Button>
        )}
      </SourceHeading>
      {discarding.error && <Banner kind="error">{discarding.error}</Banner>}
      <Loaded query={query}>
        {({ projects }) => (
          <>
            <StartedImports
              jobs={projects.flatMap(({ job }) => job ?? [])}
              refresh={query.refetch}
            />
            {waiting.length > 0 && (
              <TargetForm key={waiting.length} projects={waiting} onStart={start} />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
