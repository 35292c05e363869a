import {
  Draft,
  ISSUE_FIELDS,
  Label,
  newId,
  State,
  type Issue,
  type IssueFilter,
} from '@slipway/shared-types';
import type { WorkspaceSession } from '../../../data/workspace-session';
import { PROPERTY_NAMES } from '../properties/properties';
import { copyTitle } from './copy-title';
import type { DialogRequest } from './draft-requests';
import { queryOnScreen } from './listing-on-screen';
import { unsavedForms, type FormContent } from './unsaved-forms';

/** What the create dialog starts with. */
export interface Opening {
  content: FormContent;
  /** Whether the content is already more than what is saved. */
  isUnsaved: boolean;
  /** The new issue starts with the values that pass it. */
  filter?: IssueFilter;
  /** The issue whose description is still to be copied. */
  original?: Issue;
}

interface Surroundings {
  session: WorkspaceSession;
  /** The projects that the user can add to. */
  projectIds: readonly string[];
  projectInAddress: string | undefined;
}

function contentOf(issue: Issue): Pick<FormContent, 'project_id' | 'values'> {
  const fields = [...PROPERTY_NAMES, 'parent_id' as const, 'property_values' as const];
  const values = Object.fromEntries(fields.map((field) => [field, issue[field]]));
  return { project_id: issue.project_id, values };
}

function blank({ session, projectIds, projectInAddress }: Surroundings): Opening {
  const { replica } = session.client;
  const { filter = {}, project_ids = [] } = queryOnScreen() ?? {};
  const named = (field: 'project_id' | 'state_id' | 'label_ids'): readonly string[] =>
    filter[ISSUE_FIELDS[field].filterKey] ?? [];
  const project_id = [
    projectInAddress,
    ...named('project_id'),
    ...named('state_id').map((id) => replica.get(State, id)?.project_id),
    ...named('label_ids').map((id) => replica.get(Label, id)?.project_id),
    ...projectIds.filter((id) => project_ids.includes(id)),
  ].find((id) => id && projectIds.includes(id));
  return {
    content: {
      id: newId(),
      project_id: project_id ?? '',
      name: '',
      description_html: '',
      values: {},
    },
    isUnsaved: false,
    filter,
  };
}

/** Undefined for a draft that is gone. */
export function openingFor(request: DialogRequest, around: Surroundings): Opening | undefined {
  if (request.kind === 'duplicate') {
    const { original } = request;
    const text = { name: copyTitle(original.name), description_html: '' };
    return {
      content: { id: newId(), ...text, ...contentOf(original) },
      isUnsaved: false,
      original,
    };
  }
  const left = unsavedForms(around.session).find(
    ({ id }) => request.kind === 'new' || id === request.id,
  );
  if (left) return { content: left, isUnsaved: true };
  if (request.kind === 'new') return blank(around);
  const draft = around.session.client.replica.get(Draft, request.id);
  if (!draft) return undefined;
  const { id, name, description_html, template_id } = draft;
  return {
    content: { id, name, description_html, template_id, ...contentOf(draft) },
    isUnsaved: false,
  };
}
