import type { ReactElement } from 'react';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { IntakeChannels } from '../intake/intake-channels';
import { FEATURE_SWITCHES, useFeatureSwitch } from './feature-switches';
import { useCurrentProject } from './use-current-project';

export function FeatureSettings(): ReactElement {
  const project = useCurrentProject();
  const setOn = useFeatureSwitch(project);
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
              onCheckedChange={(isOn) => setOn(feature, isOn)}
            />
          </SettingsRow>
        ))}
      </SettingsSection>
      {project.inbox_view && <IntakeChannels projectId={project.id} />}
    </>
  );
}
