import { can } from '@slipway/shared-types';
import {
  CircleDashed,
  FileUp,
  LayoutTemplate,
  Settings2,
  Shapes,
  Tag,
  ToggleRight,
  Triangle,
  Users,
  Workflow,
  Zap,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../data/use-rows';
import { AutomationSettings } from '../features/automations/automation-settings';
import { WorkflowSettings } from '../features/automations/workflow-settings';
import { EstimateSettings } from '../features/estimates/estimate-settings';
import { ImportSettings } from '../features/imports/import-settings';
import { TypeSettings } from '../features/issue-types/type-settings';
import { LabelSettings } from '../features/labels/label-settings';
import { ProjectMembers } from '../features/members/project-members';
import { FeatureSettings } from '../features/projects/feature-settings';
import { ProjectGeneral } from '../features/projects/project-general';
import { useCurrentProject } from '../features/projects/use-current-project';
import { StateSettings } from '../features/states/state-settings';
import { TemplateSettings } from '../features/templates/template-settings';
import { SettingsScreen } from './settings-screen';

export function ProjectSettings(): ReactElement {
  const project = useCurrentProject();
  const rights = useRights();
  const forAdmins = { isHidden: !can.manageProject(rights, project.id) };
  const forMembers = { isHidden: !can.editProjectWork(rights, project.id) };
  return (
    <SettingsScreen
      owner={project.name}
      parts={[
        { section: 'general', label: 'General', icon: Settings2, content: ProjectGeneral },
        {
          section: 'members',
          label: 'Members',
          icon: Users,
          content: ProjectMembers,
          ...forMembers,
        },
        {
          section: 'features',
          label: 'Features',
          icon: ToggleRight,
          content: FeatureSettings,
          ...forAdmins,
        },
        {
          section: 'states',
          label: 'States',
          icon: CircleDashed,
          content: StateSettings,
          ...forMembers,
        },
        { section: 'labels', label: 'Labels', icon: Tag, content: LabelSettings, ...forMembers },
        {
          section: 'estimates',
          label: 'Estimates',
          icon: Triangle,
          content: EstimateSettings,
          ...forAdmins,
        },
        {
          section: 'issue-types',
          label: 'Issue types',
          icon: Shapes,
          content: TypeSettings,
          needs: 'ISSUE_TYPES',
          ...forAdmins,
        },
        {
          section: 'workflow',
          label: 'Workflow',
          icon: Workflow,
          content: WorkflowSettings,
          needs: 'WORKFLOWS',
          ...forAdmins,
        },
        {
          section: 'templates',
          label: 'Templates',
          icon: LayoutTemplate,
          content: TemplateSettings,
          ...forMembers,
        },
        {
          section: 'automations',
          label: 'Automations',
          icon: Zap,
          content: AutomationSettings,
          needs: 'RULES',
          ...forAdmins,
        },
        {
          section: 'imports',
          label: 'Import',
          icon: FileUp,
          content: ImportSettings,
          needs: 'IMPORTERS',
          ...forAdmins,
        },
      ]}
    />
  );
}
