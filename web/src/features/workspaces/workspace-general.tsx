import {
  callOf,
  can,
  organizationSize,
  removeMember,
  updateWorkspace,
  type Workspace,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { useCurrentWorkspace } from './use-current-workspace';

const SIZES = organizationSize.options.map((size) => ({ value: size, label: size }));

export function WorkspaceGeneral(): ReactElement {
  const workspace = useCurrentWorkspace();
  const rights = useRights();
  const canManage = can.manageWorkspace(rights);
  const { submit } = usePerform();
  const [patch, setPatch] = useState<Partial<Pick<Workspace, 'name' | 'organization_size'>>>({});
  const [isLeaving, setLeaving] = useState(false);
  const shown = { ...workspace, ...patch };

  const form = useForm(['name'], () => {
    const call = callOf(updateWorkspace, { id: workspace.id, patch });
    submit(call, { label: 'Workspace updated', announce: true });
    setPatch({});
  });

  return (
    <>
      <SettingsSection
        title="Workspace"
        description={!canManage && 'Only workspace admins can change these.'}
      >
        <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
          <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
            <Field label="Name" error={form.errors.name}>
              <Input
                readOnly={!canManage}
                value={shown.name}
                onChange={(event) => setPatch({ ...patch, name: event.target.value })}
              />
            </Field>
            <Field label="Team size">
              <Select
                label="Team size"
                disabled={!canManage}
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
          {canManage && (
            <Button
              type="submit"
              variant="primary"
              className="self-end"
              disabled={Object.keys(patch).length === 0}
            >
              Save changes
            </Button>
          )}
        </form>
      </SettingsSection>

      <SettingsSection title="Danger zone" danger>
        <SettingsRow label="Leave workspace" description="Your past work keeps your name.">
          <Button onClick={() => setLeaving(true)}>Leave workspace</Button>
        </SettingsRow>
      </SettingsSection>
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setLeaving}
        title={`Leave ${workspace.name}?`}
        consequence="You lose access to all of its projects and are taken off their issues. Coming back takes a new invitation."
        confirmLabel="Leave"
        onConfirm={() =>
          submit(callOf(removeMember, { id: rights.user_id }), { label: 'Workspace left' })
        }
      />
    </>
  );
}
