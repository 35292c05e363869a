import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { inProject } from '../project/project-policy';

export const intakeChannels = z.strictObject({
  is_in_app_enabled: z.boolean(),
  is_form_enabled: z.boolean(),
});

export const intakeSettingsSchema = rowSchema({
  project_id: id,
  ...intakeChannels.shape,
  /** The secret part of the form's link. Empty until the server has drawn it. */
  anchor: z.string(),
});
export type IntakeSettings = z.infer<typeof intakeSettingsSchema>;

export const IntakeSettings = defineEntity<IntakeSettings>({
  name: 'intake_settings',
  noun: 'Intake settings',
  schema: intakeSettingsSchema,
  set: inReferenceSet,
  audiences: ({ project_id }) => [audience.project(project_id)],
});

/** What holds for a project that has no row. */
export const USUAL_INTAKE = { is_in_app_enabled: true, is_form_enabled: false, anchor: '' };

export function intakeSettingsId(projectId: string): string {
  return derivedId(IntakeSettings.name, projectId);
}

export function intakeFormPath(anchor: string): string {
  return `/spaces/intake/${anchor}`;
}

/** `renews` kills the form's link for good, and has the server draw another. */
export const setIntake = defineMutation({
  name: 'intake_settings.set',
  args: intakeChannels.partial().extend({ project_id: id, renews: z.boolean().optional() }),
  policy: inProject(can.manageProject),
  needs: ({ is_form_enabled }) => is_form_enabled && 'INTAKE_SETTINGS',
  run(tx, { renews, ...given }) {
    const rowId = intakeSettingsId(given.project_id);
    const known = tx.get(IntakeSettings, rowId);
    if (known) tx.update(IntakeSettings, known, { ...given, ...(renews && { anchor: '' }) });
    else tx.create(IntakeSettings, { id: rowId, ...USUAL_INTAKE, ...given });
  },
  undo(done, { project_id, renews }): MutationCall[] {
    const change = done.changeOf(IntakeSettings, intakeSettingsId(project_id));
    if (!change || renews) return [];
    const { is_in_app_enabled, is_form_enabled } = change.before ?? USUAL_INTAKE;
    return [callOf(setIntake, { project_id, is_in_app_enabled, is_form_enabled })];
  },
});
