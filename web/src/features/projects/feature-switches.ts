import { callOf, updateProject, type Project, type ProjectFeature } from '@slipway/shared-types';
import { Boxes, Clock, FileText, Import, Layers2, RefreshCw, type LucideIcon } from 'lucide-react';
import { useFeatureChange } from './use-feature-change';

export interface FeatureSwitch {
  field: ProjectFeature;
  name: string;
  /** The step after the project in the addresses of its screens. */
  path?: string;
  icon: LucideIcon;
  purpose: string;
}

export const FEATURE_SWITCHES: readonly FeatureSwitch[] = [
  {
    field: 'cycle_view',
    name: 'Cycles',
    path: 'cycles',
    icon: RefreshCw,
    purpose: 'Plan work in periods with a start and an end.',
  },
  {
    field: 'module_view',
    name: 'Modules',
    path: 'modules',
    icon: Boxes,
    purpose: 'Group the issues of one feature or goal.',
  },
  {
    field: 'issue_views_view',
    name: 'Views',
    path: 'views',
    icon: Layers2,
    purpose: 'Keep a filter and a layout under a name.',
  },
  {
    field: 'page_view',
    name: 'Pages',
    path: 'pages',
    icon: FileText,
    purpose: 'Write specs, notes and decisions together.',
  },
  {
    field: 'inbox_view',
    name: 'Intake',
    path: 'intake',
    icon: Import,
    purpose: 'Take requests from guests and the public, and choose which become issues.',
  },
  {
    field: 'is_time_tracking_enabled',
    name: 'Time tracking',
    icon: Clock,
    purpose: 'Log the time spent on issues, by hand or with a timer.',
  },
];

export function useFeatureSwitch({ id }: Project): (feature: FeatureSwitch, isOn: boolean) => void {
  const change = useFeatureChange();
  return ({ field, name }, isOn) => {
    const label = `${name} switched ${isOn ? 'on' : 'off'}`;
    change(callOf(updateProject, { id, patch: { [field]: isOn } }), label);
  };
}
