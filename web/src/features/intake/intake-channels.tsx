import {
  callOf,
  can,
  intakeFormPath,
  IntakeSettings,
  intakeSettingsId,
  setIntake,
  USUAL_INTAKE,
} from '@slipway/shared-types';
import { ExternalLink, RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyField } from '../../ui/copy-field';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { PlanNotice } from '../billing/plan-notice';
import { useFeatureChange } from '../projects/use-feature-change';

const CHANNELS = [
  [
    'is_in_app_enabled',
    'In-app',
    'The project’s members and guests file requests from its Intake screen.',
  ],
  ['is_form_enabled', 'Public form', 'Anyone with the link sends requests, without an account.'],
] as const;

export function IntakeChannels({ projectId: project_id }: { projectId: string }): ReactElement {
  const settings = useRow(IntakeSettings, intakeSettingsId(project_id)) ?? USUAL_INTAKE;
  const { submit } = usePerform();
  const change = useFeatureChange();
  const isOffline = useLink() === 'offline';
  const isInPlan = can.use(useRights(), 'INTAKE_SETTINGS');
  const [isRenewing, setRenewing] = useState(false);
  const isFormOpen = isInPlan && settings.is_form_enabled;
  const link = settings.anchor && absoluteUrl(intakeFormPath(settings.anchor));

  function renew(): void {
    const label = isOffline
      ? 'The old link works until you are back online'
      : 'The form has a new link';
    submit(callOf(setIntake, { project_id, renews: true }), { label, announce: true });
  }

  return (
    <SettingsSection title="Intake channels">
      {CHANNELS.map(([field, label, description]) => (
        <SettingsRow key={field} label={label} description={description}>
          <Switch
            checked={settings[field]}
            disabled={field === 'is_form_enabled' && !isInPlan && !settings[field]}
            onCheckedChange={(isOn) =>
              change(
                callOf(setIntake, { project_id, [field]: isOn }),
                `${label} switched ${isOn ? 'on' : 'off'}`,
              )
            }
          />
        </SettingsRow>
      ))}
      {!isInPlan && (
        <div className="px-4 py-3">
          <PlanNotice flag="INTAKE_SETTINGS" />
        </div>
      )}
      {isFormOpen && link && (
        <div className="flex flex-wrap gap-2 px-4 py-3">
          <div className="max-w-122.5 min-w-56 flex-1">
            <CopyField label="Link to the form" value={link} />
          </div>
          <Button asChild icon={<ExternalLink />}>
            <a href={link} target="_blank" rel="noreferrer">
              Open
            </a>
          </Button>
          <Button icon={<RefreshCw />} onClick={() => setRenewing(true)}>
            Renew…
          </Button>
        </div>
      )}
      {isFormOpen && !link && (
        <p role="status" className="px-4 py-4 text-second">
          {isOffline ? 'The form gets its link once you are back online.' : 'Making the link…'}
        </p>
      )}
      <ConfirmDialog
        open={isRenewing}
        onOpenChange={setRenewing}
        title="Renew the form’s link?"
        consequence="The present link stops working for good. Requests that came through it stay."
        confirmLabel="Renew the link"
        onConfirm={renew}
      />
    </SettingsSection>
  );
}
