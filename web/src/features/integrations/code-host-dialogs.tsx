import {
  CODE_HOSTS,
  invalidField,
  type CodeConnection,
  type CodeHost,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { projectPath, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { TextField } from '../../ui/text-field';
import { useActiveProjects } from '../projects/use-projects';
import { ProjectChoice } from './project-choice';
import { useChange } from './use-change';

const WEBHOOK_STEPS: Record<CodeHost, { where: string; events: string }> = {
  github: {
    where: 'In a repository or an organisation on GitHub, open Settings → Webhooks → Add webhook.',
    events: 'Pushes and Pull requests; for repository sync also Issues and Issue comments.',
  },
  gitlab: {
    where: 'In a project or a group on GitLab, open Settings → Webhooks → Add new webhook.',
    events: 'Push events and Merge request events.',
  },
};

export function connectionsPath(slug: string): string {
  return `${workspacePath(slug)}/workspace-integrations/`;
}

export function syncPath(slug: string, projectId: string | null, connectionId: string): string {
  return `${projectPath(slug, projectId)}/workspace-integrations/${connectionId}/github-repository-sync/`;
}

interface ConnectDialogProps {
  host: CodeHost;
  onConnected: (connection: CodeConnection) => void;
  onClose: () => void;
}

export function ConnectDialog({ host, onConnected, onClose }: ConnectDialogProps): ReactElement {
  const { slug } = useSession();
  const { save } = useChange();
  const { name, url } = CODE_HOSTS[host];
  const [base_url, setAddress] = useState(url);
  const form = useForm(['base_url'], async () => {
    onConnected(await save<CodeConnection>('POST', connectionsPath(slug), { host, base_url }));
    onClose();
  });
  return (
    <FormDialog title={`Connect ${name}`} size="sm" action="Connect" {...{ form, onClose }}>
      <TextField
        label="Address"
        hint={`Change it if you host ${name} yourself.`}
        error={form.errors.base_url}
        value={base_url}
        onChange={setAddress}
      />
    </FormDialog>
  );
}

interface ConnectionDialogProps {
  connection: CodeConnection;
  onClose: () => void;
}

export function WebhookDialog({ connection, onClose }: ConnectionDialogProps): ReactElement {
  const { slug } = useSession();
  const { save } = useChange();
  const { id, host, webhook_url } = connection;
  const [secret, setSecret] = useState(connection.secret);
  const form = useForm([], async () => {
    setSecret(
      (await save<CodeConnection>('POST', `${connectionsPath(slug)}${id}/regenerate/`)).secret,
    );
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Add the webhook in ${CODE_HOSTS[host].name}`}
      description={WEBHOOK_STEPS[host].where}
    >
      <div className="flex flex-col gap-4">
        <Field label="Address">
          <CopyField label="Webhook address" value={webhook_url} />
        </Field>
        {secret ? (
          <Field label="Secret" hint="Copy it now. It is shown only this once.">
            <CopyField label="Webhook secret" value={secret} />
          </Field>
        ) : (
          <Field
            label="Secret"
            error={form.error}
            hint="It was shown once. Webhooks that have the old one stop working when you replace it."
          >
            <Button className="self-start" busy={form.isBusy} onClick={form.onSubmit}>
              Replace the secret
            </Button>
          </Field>
        )}
        <p>
          <span className="font-medium">Events to choose:</span> {WEBHOOK_STEPS[host].events}
        </p>
        <DialogFooter>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogFooter>
      </div>
    </Dialog>
  );
}

export function TokenDialog({ connection, onClose }: ConnectionDialogProps): ReactElement {
  const { slug } = useSession();
  const { save } = useChange();
  const [token, setToken] = useState('');
  const form = useForm(['token'], async () => {
    await save('PATCH', `${connectionsPath(slug)}${connection.id}/`, { token });
    onClose();
  });
  return (
    <FormDialog
      title="GitHub access token"
      description="Make a fine-grained token that may read and write Issues in the repositories to sync. Slipway writes on GitHub as its owner."
      size="sm"
      action="Save"
      {...{ form, onClose }}
    >
      <TextField
        label="Token"
        type="password"
        autoComplete="off"
        error={form.errors.token}
        value={token}
        onChange={setToken}
      />
    </FormDialog>
  );
}

export function SyncDialog({ connection, onClose }: ConnectionDialogProps): ReactElement {
  const { slug } = useSession();
  const { save } = useChange();
  const [projectId, setProjectId] = useState(useActiveProjects()[0]?.id);
  const [repository, setRepository] = useState('');
  const form = useForm(['project', 'repository'], async () => {
    if (!projectId) throw invalidField('project', 'Choose a project.');
    await save('POST', syncPath(slug, projectId, connection.id), { repository });
    onClose();
  });
  return (
    <FormDialog
      title="Sync a repository"
      description="All of the repository’s issues come into the project. The project’s new issues, and comments on synced ones, go to GitHub, where everyone who sees the repository can read them."
      size="sm"
      action="Start syncing"
      {...{ form, onClose }}
    >
      <TextField
        label="Repository"
        placeholder="owner/name"
        error={form.errors.repository}
        value={repository}
        onChange={setRepository}
      />
      <ProjectChoice value={projectId} error={form.errors.project} onChange={setProjectId} />
    </FormDialog>
  );
}
