import { issuePatch, type Issue } from '@slipway/shared-types';
import { z } from 'zod';
import { keepUnsentIssue, unsentIssues } from '../../../data/local-data';
import type { WorkspaceSession } from '../../../data/workspace-session';
import type { PropertyValues } from '../properties/properties';

export type FormValues = PropertyValues & Pick<Issue, 'parent_id'>;

/** What the create dialog holds. */
export interface FormContent {
  /** The id of its draft, whether or not that has been saved yet. */
  id: string;
  project_id: string;
  name: string;
  description_html: string;
  /** The template whose sub-issues it will get. */
  template_id?: string | null;
  /** The rest come from the list on screen and from the project. */
  values: Partial<FormValues>;
}

const storedForm = z.object({
  id: z.string(),
  project_id: z.string(),
  name: z.string(),
  description_html: z.string(),
  template_id: z.string().nullish(),
  values: issuePatch,
});

type Owner = Pick<WorkspaceSession, 'userId' | 'slug'>;

export function hasText({ name, description_html }: FormContent): boolean {
  return Boolean(name.trim() || description_html);
}

/** The forms that a reload or a crash has left in this browser. */
export function unsavedForms({ userId, slug }: Owner): FormContent[] {
  return Object.entries(unsentIssues(userId))
    .filter(([key]) => key.startsWith(`${slug}/`))
    .flatMap(([, form]) => storedForm.safeParse(form).data ?? []);
}

export function keepForm({ userId, slug }: Owner, form: FormContent): void {
  keepUnsentIssue(userId, `${slug}/${form.id}`, form);
}

export function forgetForm({ userId, slug }: Owner, id: string): void {
  keepUnsentIssue(userId, `${slug}/${id}`, undefined);
}
