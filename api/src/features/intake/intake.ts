import {
  can,
  defineServerEntity,
  intakeChannels,
  intakeFormPath,
  IntakeRequest,
  IntakeSettings,
  intakeSettingsId,
  Project,
  rowSchema,
  setIntake,
  USUAL_INTAKE,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import { cleanHtml } from '../../core/documents/html-conversion';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { onChange } from '../../core/pipeline/server-transaction';
import { newAnchor } from '../publishing/anchor';
import { formRoutes } from './form-routes';
import { requestRoutes } from './request-routes';

const counterSchema = rowSchema({ last_number: z.int() });

/** Has its project's id. */
const RequestCounter = defineServerEntity<z.infer<typeof counterSchema>>({
  name: 'intake_counter',
  noun: 'Project',
  schema: counterSchema,
});

const numberAndClean = onChange(IntakeRequest, (tx, { before, after }) => {
  if (!after) return;
  let { sequence_id, description_html } = after;
  if (sequence_id === 0) {
    const id = after.project_id;
    const counter = tx.get(RequestCounter, id) ?? tx.create(RequestCounter, { id, last_number: 0 });
    sequence_id = tx.put(RequestCounter, {
      ...counter,
      last_number: counter.last_number + 1,
    }).last_number;
  }
  if (description_html && description_html !== before?.description_html) {
    description_html = cleanHtml(description_html);
  }
  tx.put(IntakeRequest, { ...after, sequence_id, description_html });
});

const startSettings = onChange(Project, (tx, { id: project_id, before, after }) => {
  const id = intakeSettingsId(project_id);
  if (!after?.inbox_view || before?.inbox_view || tx.get(IntakeSettings, id)) return;
  tx.create(IntakeSettings, { id, project_id, ...USUAL_INTAKE, anchor: newAnchor() });
});

const drawAnchor = onChange(IntakeSettings, (tx, { after }) => {
  if (after?.anchor === '') tx.put(IntakeSettings, { ...after, anchor: newAnchor() });
});

const answer = intakeChannels.extend({ anchor: z.string().nullable(), url: z.string().nullable() });

async function settingsOf({
  reader,
  projectId,
  services,
  ctx,
}: ProjectScope): Promise<z.infer<typeof answer>> {
  const [row] = await reader.getMany(IntakeSettings, [intakeSettingsId(projectId)]);
  const { is_in_app_enabled, is_form_enabled } = row ?? USUAL_INTAKE;
  const url = row ? services.address.url(intakeFormPath(row.anchor), ctx.req) : null;
  return { is_in_app_enabled, is_form_enabled, anchor: row?.anchor ?? null, url };
}

export const intake: Feature = {
  name: 'Intake',
  tables: [
    defineTable(IntakeRequest, { indexes: [[{ workspace_id: 1, project_id: 1, sequence_id: 1 }]] }),
    defineTable(IntakeSettings, {
      indexes: [[{ workspace_id: 1 }], [{ anchor: 1 }, { unique: true }]],
    }),
    defineTable(RequestCounter, { indexes: [] }),
  ],
  effects: [numberAndClean, startSettings, drawAnchor],
  routes: [
    ...requestRoutes,
    ...formRoutes,
    projectRoute({
      method: 'GET',
      path: '/intake-settings',
      summary: 'Read which intake channels are on, and the form’s link',
      permission: can.readProject,
      answer,
      handle: settingsOf,
    }),
    projectRoute({
      method: 'PATCH',
      path: '/intake-settings',
      summary: 'Switch intake channels on or off',
      permission: can.manageProject,
      body: ignoringReadOnly(intakeChannels.partial(), answer),
      answer,
      async handle(request) {
        await request.mutate(setIntake, { ...request.body, project_id: request.projectId });
        return settingsOf(request);
      },
    }),
    projectRoute({
      method: 'POST',
      path: '/publish-intake-regenerate',
      summary: 'Give the form a new link, which kills the old one',
      permission: can.manageProject,
      answer,
      async handle(request) {
        await request.mutate(setIntake, { project_id: request.projectId, renews: true });
        return settingsOf(request);
      },
    }),
  ],
};
