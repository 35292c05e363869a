import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { EntryPage } from '../auth/entry-page';
import { SignedInAs } from '../auth/signed-in-as';
import { useSignedIn } from '../auth/use-signed-in';
import { WorkspaceForm } from './workspace-form';

export const WORKSPACE_WORDS = {
  title: 'Create a workspace',
  text: 'A workspace holds your team’s projects. To join one that exists, open its invitation link.',
};

export function CreateWorkspaceScreen(): ReactElement {
  const { account, workspaces } = useSignedIn();
  const navigate = useNavigate();
  return (
    <EntryPage {...WORKSPACE_WORDS} footer={<SignedInAs account={account} />}>
      <WorkspaceForm
        onEntered={(slug) => navigate({ to: '/$slug', params: { slug }, replace: true })}
      />
      <Button asChild variant="ghost">
        {workspaces.length > 0 ? (
          <Link to="/">Cancel</Link>
        ) : (
          <Link to="/profile/$section" params={{ section: 'general' }}>
            Account settings
          </Link>
        )}
      </Button>
    </EntryPage>
  );
}
