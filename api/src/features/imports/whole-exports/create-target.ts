import {
  createProject,
  createState,
  derivedId,
  PRIVATE_PROJECT,
  Project,
  State,
  type Transaction,
} from '@slipway/shared-types';
import { addStaff } from './project-staff';
import type { UploadedProject } from './upload-row';

const SEQUENCE_STEP = 10_000;

type Outline = NonNullable<UploadedProject['outline']>;

/** The exported states take the place of the five that a project starts with. */
function replaceStates(tx: Transaction, project_id: string, statuses: Outline['statuses']): void {
  const usual = statuses.find((status) => status.is_default) ?? statuses[0];
  if (!usual) return;
  for (const { id } of tx.list(State, { where: { project_id } })) tx.remove(State, id);
  for (const status of new Set([usual, ...statuses])) {
    const { name, group, color, description } = status;
    const place = statuses.indexOf(status) + 1;
    createState.run(tx, {
      id: derivedId('state', project_id, place),
      project_id,
      name,
      group,
      color,
      description,
      sequence: place * SEQUENCE_STEP,
      default: status === usual,
    });
  }
}

/** Creates a project as it was exported, without what its import brings. */
export function createTarget(
  tx: Transaction,
  named: Pick<Project, 'id' | 'name' | 'identifier'>,
  outline: Outline | null,
): void {
  const { archived_at, ...settings } = outline?.settings ?? {};
  // An older export does not say who could see the project.
  const args = { network: PRIVATE_PROJECT, ...settings, ...named } as const;
  createProject.policy(tx, args);
  createProject.run(tx, args);
  if (!outline) return;
  tx.update(Project, tx.read(Project, named.id), { archived_at });
  replaceStates(tx, named.id, outline.statuses);
  addStaff(tx, named.id, outline);
}
