import { Refusal } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { Project } from './project';

/** Each switch of a project, with how a sentence about it starts. */
const SWITCHES = {
  cycle_view: 'Cycles are',
  module_view: 'Modules are',
  issue_views_view: 'Views are',
  page_view: 'Pages are',
  inbox_view: 'Intake is',
  is_issue_type_enabled: 'Issue types are',
  is_time_tracking_enabled: 'Time tracking is',
} satisfies { [Field in keyof Project]?: string };

export type ProjectFeature = keyof typeof SWITCHES;

export function switchedOff(feature: ProjectFeature): string {
  return `${SWITCHES[feature]} switched off in this project`;
}

export function demandFeature(tx: Transaction, projectId: string, feature: ProjectFeature): void {
  if (!tx.read(Project, projectId)[feature])
    throw new Refusal('forbidden', `${switchedOff(feature)}.`);
}
