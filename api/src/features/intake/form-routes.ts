import {
  anchorSchema,
  BLANK_REQUEST,
  derivedId,
  fields,
  intakeFormSchema,
  IntakeRequest,
  IntakeSettings,
  intakeSettingsId,
  newId,
  Project,
  PUBLIC_PATH,
  publicFormSchema,
  Refusal,
  requestFields,
} from '@slipway/shared-types';
import { cleanText } from '@slipway/shared-types/editor';
import { escapeUTF8 } from 'entities';
import { z } from 'zod';
import { asPlainParagraph } from '../../core/documents/html-conversion';
import { publicRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { defineServerMutation } from '../../core/pipeline/server-transaction';

const path = `${PUBLIC_PATH}/{anchor}/intake`;

/** Stands where rows name a user. It is nobody's id. */
const VISITOR = derivedId('intake form');

function closed(): Refusal {
  return new Refusal('not_found', 'This form takes no requests. Its link may have been renewed.');
}

function isOpen(anchor: string, settings?: IntakeSettings, project?: Project): project is Project {
  const isLinked = settings?.anchor === anchor && settings.is_form_enabled;
  return isLinked && Boolean(project?.inbox_view) && !project?.archived_at;
}

async function projectOf({ services: { tables, access }, param }: PublicScope): Promise<Project> {
  const anchor = anchorSchema.safeParse(param('anchor')).data;
  const [settings] = anchor ? await tables.find(IntakeSettings, { anchor }) : [];
  const project =
    settings && (await tables.get(Project, settings.workspace_id, settings.project_id));
  if (!anchor || !isOpen(anchor, settings, project)) throw closed();
  if (!(await access.planHas(project.workspace_id, 'INTAKE_SETTINGS'))) throw closed();
  return project;
}

const submit = defineServerMutation({
  name: 'intake_request.submit',
  args: z.object({
    id: fields.id,
    project_id: fields.id,
    anchor: z.string(),
    name: requestFields.name,
    description_html: z.string(),
    priority: requestFields.priority,
    requester_name: z.string(),
    requester_email: z.string(),
  }),
  allowsOutsiders: true,
  policy(tx, { anchor, project_id }) {
    const settings = tx.get(IntakeSettings, intakeSettingsId(project_id));
    if (!isOpen(anchor, settings, tx.get(Project, project_id))) throw closed();
  },
  run(tx, { anchor: _anchor, ...given }) {
    tx.create(IntakeRequest, { ...BLANK_REQUEST, ...given, source: 'FORM' });
  },
});

/** A visitor's words stay words: no image, link or mention of theirs enters the workspace. */
function paragraphsOf(text: string): string {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  return lines.map((line) => `<p>${escapeUTF8(line)}</p>`).join('');
}

function wordsIn(html: string): string {
  try {
    return cleanText(html).plain;
  } catch {
    return cleanText(asPlainParagraph(html)).plain;
  }
}

export const formRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path,
    summary: 'Read what an intake form is for',
    answer: publicFormSchema,
    handle: async (request) => publicFormSchema.parse({ project: await projectOf(request) }),
  }),
  publicRoute({
    method: 'POST',
    path,
    summary: 'Send a request through an intake form',
    body: intakeFormSchema,
    answer: z.object({ id: fields.id }),
    status: 201,
    async handle(request) {
      const { services, ctx, body } = request;
      const anchor = request.param('anchor');
      const { id: project_id, workspace_id } = await projectOf(request);
      await services.limits.spend('formSender', ctx.ip);
      const id = newId();
      // A bot is answered as a person is, so that it does not learn what gave it away.
      if (body.website) return { id };
      await services.limits.spend('form', anchor);
      await services.pipeline.mutate({ workspace_id, user_id: VISITOR }, submit, {
        id,
        project_id,
        anchor,
        name: body.name,
        priority: body.priority ?? 'none',
        description_html: paragraphsOf(body.description ?? wordsIn(body.description_html ?? '')),
        requester_name: body.requester_name ?? '',
        requester_email: body.email ?? '',
      });
      return { id };
    },
  }),
];
