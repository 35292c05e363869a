import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { ProjectChoice } from './project-choice';
import { SourceHeading } from './source-heading';

/** A file is imported in its project's settings. */
export function FileEntry(): ReactElement {
  const { slug } = useSession();
  const navigate = useNavigate();
  function open(projectId: string): void {
    const params = { slug, projectId, section: 'imports' };
    void navigate({ to: '/$slug/projects/$projectId/settings/$section', params });
  }
  return (
    <>
      <SourceHeading
        source="file"
        title="Import a file"
        description="Choose the project that its issues go into. The file comes next."
      />
      <div className="rounded-lg border p-4">
        <ProjectChoice value={undefined} onChange={open} />
      </div>
    </>
  );
}
