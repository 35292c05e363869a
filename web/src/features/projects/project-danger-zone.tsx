import {
  callOf,
  can,
  deleteProject,
  membershipId,
  removeProjectMember,
  type MutationCall,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ArchiveButton } from './project-archive';
import { useCurrentProject } from './use-current-project';

export function ProjectDangerZone(): ReactElement {
  const project = useCurrentProject();
  const { slug, userId } = useSession();
  const rights = useRights();
  const { submit } = usePerform();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'leave' | 'delete' | null>(null);

  function finish(call: MutationCall, label: string): void {
    submit(call, { label, announce: true });
    void navigate({ to: '/$slug', params: { slug }, replace: true });
  }

  const leave = callOf(removeProjectMember, { id: membershipId(project.id, userId) });
  const wayBack = can.joinProject(rights, project)
    ? 'You can join again.'
    : 'To come back, one of its admins must add you.';
  return (
    <>
      <SettingsSection title="Danger zone" danger>
        <SettingsRow label="Leave project" description={wayBack}>
          <Button onClick={() => setAsking('leave')}>Leave project</Button>
        </SettingsRow>
        {can.manageProject(rights, project.id) && !project.archived_at && (
          <SettingsRow
            label="Archive project"
            description="It leaves the sidebar and the lists that span projects."
          >
            <ArchiveButton project={project} />
          </SettingsRow>
        )}
        {can.manageProject(rights, project.id) && (
          <SettingsRow label="Delete project" description="For everyone, and for good.">
            <Button variant="danger" onClick={() => setAsking('delete')}>
              Delete project
            </Button>
          </SettingsRow>
        )}
      </SettingsSection>
      <ConfirmDialog
        open={asking === 'leave'}
        onOpenChange={() => setAsking(null)}
        title={`Leave ${project.name}?`}
        consequence={`You are taken off its issues. ${wayBack}`}
        confirmLabel="Leave"
        onConfirm={() => finish(leave, `You left ${project.name}`)}
      />
      <ConfirmDialog
        open={asking === 'delete'}
        onOpenChange={() => setAsking(null)}
        title={`Delete ${project.name}?`}
        consequence="All of its issues, pages, states and labels are deleted. This cannot be undone."
        typeToConfirm={project.name}
        confirmLabel="Delete"
        onConfirm={() =>
          finish(callOf(deleteProject, { id: project.id }), `${project.name} deleted`)
        }
      />
    </>
  );
}
