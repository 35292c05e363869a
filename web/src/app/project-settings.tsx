import { can } from '@slipway/shared-types';
import { CircleDashed, FileUp, Settings2, Tag, ToggleRight, Triangle, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../data/use-rows';
import { EstimateSettings } from '../features/estimates/estimate-settings';
import { ImportSettings } from '../features/imports/import-settings';
import { LabelSettings } from '../features/labels/label-settings';
import { ProjectMembers } from '../features/members/project-members';
import { FeatureSettings } from '../features/projects/feature-settings';
import { ProjectGeneral } from '../features/projects/project-general';
import { useCurrentProject } from '../features/projects/use-current-project';
import { StateSettings } from '../features/states/state-settings';
import { SettingsScreen } from './settings-screen';

export function ProjectSettings(): ReactElement {
  const project = useCurrentProject();
  const rights = useRights();
  return (
    <SettingsScreen
      owner={project.name}
      parts={[
        { section: 'general', label: 'General', icon: Settings2, content: ProjectGeneral },
        { section: 'members', label: 'Members', icon: Users, content: ProjectMembers },
        {
          section: 'features',
          label: 'Features',
          icon: ToggleRight,
          content: FeatureSettings,
          isHidden: !can.manageProject(rights, project.id),
        },
        { section: 'states', label: 'States', icon: CircleDashed, content: StateSettings },
        { section: 'labels', label: 'Labels', icon: Tag, content: LabelSettings },
        {
          section: 'estimates',
          label: 'Estimates',
          icon: Triangle,
          content: EstimateSettings,
          isHidden: !can.manageProject(rights, project.id),
        },
        {
          section: 'imports',
          label: 'Import',
          icon: FileUp,
          content: ImportSettings,
          isHidden: !can.manageProject(rights, project.id),
        },
      ]}
    />
  );
}
