import {
  callOf,
  createDraft,
  createIssue,
  newId,
  publishDraft,
  State,
  updateDraft,
  type Draft,
  type MutationCall,
  type Project,
} from '@slipway/shared-types';
import { useNavigate, useParams, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { useRows } from '../../../data/use-rows';
import { toast } from '../../../ui/toast';
import { filterOf } from '../issue-search';
import type { PropertyValues } from '../properties/properties';
import { useFieldChoices } from '../properties/use-field-choices';
import { useIssueActions } from '../use-issue-actions';
import { IssueForm, type IssueText } from './issue-form';
import { presetValues } from './preset-values';

interface NewIssueProps {
  projects: readonly Project[];
  fallback: Project;
  /** The draft that is being worked on, if any. */
  draft: Draft | undefined;
  text: IssueText;
  onText: (changes: Partial<IssueText>) => void;
  /** The text has been stored, as an issue or as a draft. */
  onStored: () => void;
  onClose: () => void;
}

function valuesOf(draft: Draft): PropertyValues {
  const { state_id, priority, assignee_ids, label_ids, start_date, target_date } = draft;
  return { state_id, priority, assignee_ids, label_ids, start_date, target_date };
}

export function NewIssue({ fallback, draft, onStored, ...form }: NewIssueProps): ReactElement {
  const { projects, text } = form;
  const { client, userId, slug } = useSession();
  const { submit } = usePerform();
  const actions = useIssueActions();
  const navigate = useNavigate();
  const filter = filterOf(useSearch({ strict: false })) ?? {};
  const onScreen = useParams({ strict: false }).projectId;
  const [projectId, setProjectId] = useState(draft?.project_id ?? onScreen);
  const project = projects.find(({ id }) => id === projectId) ?? fallback;
  const project_id = project.id;
  const choices = useFieldChoices(project_id);
  const [defaultState] = useRows(State, { project_id, default: true });
  const [chosen, setChosen] = useState<Partial<PropertyValues>>(draft ? valuesOf(draft) : {});

  const values: PropertyValues = {
    state_id: defaultState?.id ?? '',
    priority: 'none',
    assignee_ids: [],
    label_ids: [],
    start_date: null,
    target_date: null,
    ...presetValues(filter, choices, { rows: client.replica, project_id, userId }),
    ...chosen,
  };
  const written = { project_id, ...values, ...text };

  function changeProject(id: string): void {
    const { priority, start_date, target_date } = values;
    setProjectId(id);
    // States, labels and members are each project's own.
    setChosen({ priority, start_date, target_date });
  }

  const saving = (): MutationCall =>
    draft
      ? callOf(updateDraft, { id: draft.id, patch: written })
      : callOf(createDraft, { id: newId(), ...written });

  function save(): void {
    submit(saving(), { label: 'Draft saved' });
    onStored();
    const action = {
      label: 'Show drafts',
      run: () => navigate({ to: '/$slug/drafts', params: { slug } }),
    };
    toast({
      kind: 'success',
      key: 'issue-created',
      message: 'Draft saved',
      ...(!draft && { action }),
    });
  }

  function create(): void {
    const id = newId();
    const label = `“${text.name.trim()}” created`;
    // Saved by itself first: if that is refused, the draft must not be published as it was.
    if (draft) submit(saving(), { label: 'Draft saved' });
    const call = draft
      ? callOf(publishDraft, { id: draft.id, new_id: id })
      : callOf(createIssue, { id, ...written, placement: 'first' });
    submit(call, { label });
    onStored();
    const action = { label: 'Open', run: () => actions.open({ id, project_id }) };
    toast({ kind: 'success', key: 'issue-created', message: label, action });
  }

  return (
    <IssueForm
      {...form}
      project={project}
      values={values}
      isDraft={draft !== undefined}
      onProject={changeProject}
      onValues={setChosen}
      onCreate={create}
      onSave={save}
    />
  );
}
