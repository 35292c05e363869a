import { can } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { PlanNotice } from '../billing/plan-notice';
import { IntakeChannels } from '../intake/intake-channels';
import { FEATURE_SWITCHES, useFeatureSwitch } from './feature-switches';
import { useCurrentProject } from './use-current-project';

export function FeatureSettings(): ReactElement {
  const project = useCurrentProject();
  const setOn = useFeatureSwitch(project);
  const mayTrackTime = can.use(useRights(), 'ISSUE_WORKLOG');
  return (
    <>
      <SettingsSection
        title="Features"
        description="A feature that is off is hidden and cannot be changed. Nothing in it is deleted."
      >
        {FEATURE_SWITCHES.map((feature) => (
          <SettingsRow key={feature.field} label={feature.name} description={feature.purpose}>
            <Switch
              checked={project[feature.field]}
              disabled={
                feature.field === 'is_time_tracking_enabled' &&
                !mayTrackTime &&
                !project[feature.field]
              }
              onCheckedChange={(isOn) => setOn(feature, isOn)}
            />
          </SettingsRow>
        ))}
        {!mayTrackTime && (
          <div className="px-4 py-3">
            <PlanNotice flag="ISSUE_WORKLOG" />
          </div>
        )}
      </SettingsSection>
      {project.inbox_view && <IntakeChannels projectId={project.id} />}
    </>
  );
}
