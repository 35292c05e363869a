import { callOf, organizationSize, updateWorkspace, type Workspace } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { refreshUser } from '../../data/account';
import { absoluteUrl } from '../../data/address';
import { request, workspacePath } from '../../data/http';
import { changePicture } from '../../data/pictures';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { PictureButtons } from '../../ui/picture-buttons';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { LeaveWorkspace } from './leave-workspace';
import { useCurrentWorkspace } from './use-current-workspace';
import { WorkspaceMark } from './workspace-mark';

const SIZES = organizationSize.options.map((size) => ({ value: size, label: size }));

export function WorkspaceGeneral(): ReactElement {
  const workspace = useCurrentWorkspace();
  const { submit } = usePerform();
  const [patch, setPatch] = useState<Partial<Pick<Workspace, 'name' | 'organization_size'>>>({});
  const [isDeleting, setDeleting] = useState(false);
  const navigate = useNavigate();
  const path = workspacePath(workspace.slug);
  const shown = { ...workspace, ...patch };

  const form = useForm(['name'], () => {
    const call = callOf(updateWorkspace, { id: workspace.id, patch });
    submit(call, { label: 'Workspace updated', announce: true });
    setPatch({});
  });

  return (
    <>
      <SettingsSection title="Workspace">
        <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
          <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
            <Field label="Name" error={form.errors.name}>
              <Input
                value={shown.name}
                onChange={(event) => setPatch({ ...patch, name: event.target.value })}
              />
            </Field>
            <Field label="Team size">
              <Select
                label="Team size"
                options={SIZES}
                value={shown.organization_size}
                onChange={(organization_size) => setPatch({ ...patch, organization_size })}
              />
            </Field>
          </div>
          <Field label="Address">
            <CopyField label="Address" value={absoluteUrl(`/${workspace.slug}`)} />
          </Field>
          {form.error && <Banner kind="error">{form.error}</Banner>}
          <Button
            type="submit"
            variant="primary"
            className="self-end"
            disabled={Object.keys(patch).length === 0}
          >
            Save changes
          </Button>
        </form>
        <SettingsRow label="Logo" description="PNG, JPEG, GIF or WebP.">
          <WorkspaceMark {...workspace} />
          <PictureButtons
            noun="logo"
            isSet={Boolean(workspace.logo_url)}
            onChange={(file) => changePicture(`${path}/logo/`, file)}
          />
        </SettingsRow>
      </SettingsSection>

      <SettingsSection title="Danger zone" danger>
        <LeaveWorkspace />
        <SettingsRow label="Delete workspace" description="For everyone, and for good.">
          <Button variant="danger" onClick={() => setDeleting(true)}>
            Delete workspace
          </Button>
        </SettingsRow>
      </SettingsSection>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setDeleting}
        title={`Delete ${workspace.name}?`}
        consequence="All of its projects, issues, pages and files go for good, and its public links stop working."
        confirmLabel="Delete"
        typeToConfirm={workspace.name}
        onConfirm={async () => {
          await request('DELETE', `${path}/`);
          await refreshUser();
          await navigate({ to: '/', replace: true });
        }}
      />
    </>
  );
}
