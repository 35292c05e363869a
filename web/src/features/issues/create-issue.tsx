import { callOf, can, createIssue, newId, Project, Signal, State } from '@slipway/shared-types';
import { useParams, useSearch } from '@tanstack/react-router';
import { SquarePen } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { Dialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';
import { IssueForm, type IssueText } from './create/issue-form';
import { presetValues } from './create/preset-values';
import { filterOf } from './issue-search';
import type { PropertyValues } from './properties/properties';
import { useFieldChoices } from './properties/use-field-choices';
import { useIssueActions } from './use-issue-actions';

const NO_TEXT: IssueText = { name: '', description_html: '' };

const requested = new Signal();

/** Opens the dialog for a new issue, in the project and with the filters that are on screen. */
export function openCreateIssue(): void {
  requested.emit();
}

/** Mount it once per workspace. Text that is typed and not sent is there again next time. */
export function CreateIssueHost(): ReactElement {
  const rights = useRights();
  const projects = useRows(Project)
    .filter((project) => can.editProjectWork(rights, project.id))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [first] = projects;
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState(NO_TEXT);

  useEffect(() => requested.listen(() => setOpen(true)), []);
  useCommands(
    first ? [{ label: 'New issue', icon: SquarePen, shortcuts: ['C'], run: openCreateIssue }] : [],
  );

  return (
    <Dialog open={isOpen} onOpenChange={setOpen} title="New issue" size="lg">
      {first ? (
        <NewIssue
          projects={projects}
          fallback={first}
          text={text}
          onText={(changes) => setText((current) => ({ ...current, ...changes }))}
          onClose={() => setOpen(false)}
        />
      ) : (
        <p className="text-second">Issues belong to a project. Create or join one first.</p>
      )}
    </Dialog>
  );
}

interface NewIssueProps {
  projects: readonly Project[];
  fallback: Project;
  text: IssueText;
  onText: (changes: Partial<IssueText>) => void;
  onClose: () => void;
}

function NewIssue({ fallback, ...form }: NewIssueProps): ReactElement {
  const { projects, text, onText } = form;
  const { client, userId } = useSession();
  const { submit } = usePerform();
  const actions = useIssueActions();
  const filter = filterOf(useSearch({ strict: false }));
  const [projectId, setProjectId] = useState(useParams({ strict: false }).projectId);
  const project = projects.find(({ id }) => id === projectId) ?? fallback;
  const choices = useFieldChoices(project.id);
  const [defaultState] = useRows(State, { project_id: project.id, default: true });
  const [chosen, setChosen] = useState<Partial<PropertyValues>>({});

  const values: PropertyValues = {
    state_id: defaultState?.id ?? '',
    priority: 'none',
    assignee_ids: [],
    label_ids: [],
    start_date: null,
    target_date: null,
    ...presetValues(filter, choices, { rows: client.replica, project_id: project.id, userId }),
    ...chosen,
  };

  function changeProject(id: string): void {
    const { priority, start_date, target_date } = values;
    setProjectId(id);
    // States, labels and members are each project's own.
    setChosen({ priority, start_date, target_date });
  }

  function create(): void {
    const address = { id: newId(), project_id: project.id };
    const label = `“${text.name.trim()}” created`;
    submit(callOf(createIssue, { ...address, ...values, ...text, placement: 'first' }), { label });
    onText(NO_TEXT);
    const action = { label: 'Open', run: () => actions.open(address) };
    toast({ kind: 'success', key: 'issue-created', message: label, action });
  }

  return (
    <IssueForm
      {...form}
      project={project}
      values={values}
      onProject={changeProject}
      onValues={setChosen}
      onCreate={create}
    />
  );
}
