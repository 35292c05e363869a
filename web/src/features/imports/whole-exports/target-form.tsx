import type { ExportUpload, ProjectTarget } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { Checkbox } from '../../../ui/checkbox';
import { countOf } from '../../../ui/count-of';
import { SettingsSection } from '../../../ui/settings-section';
import { suggestIdentifier } from '../../projects/suggest-identifier';
import { useProjects } from '../../projects/use-projects';
import { LEFT_OUT, NEW_PROJECT, TargetRow, type Choice } from './target-row';

const FIELDS = ['name', 'identifier', 'project_id'] as const;

interface TargetFormProps {
  projects: ExportUpload['projects'];
  onStart(wanted: { projects: ProjectTarget[]; dry_run: boolean }): Promise<void>;
}

function firstChoices(projects: TargetFormProps['projects'], here: string[]): Choice[] {
  const taken = [...here, ...projects.map(({ source }) => source)];
  const used = new Set<string | null>([null]);
  return projects.map(({ source, name, known_project_id }) => {
    const identifier = here.includes(source) ? suggestIdentifier(name, taken) : source;
    const into = (!used.has(known_project_id) && known_project_id) || NEW_PROJECT;
    taken.push(identifier);
    used.add(known_project_id);
    return { source, into, name, identifier };
  });
}

function targetOf({ source, into, name, identifier }: Choice): ProjectTarget {
  return into === NEW_PROJECT ? { source, name, identifier } : { source, project_id: into };
}

export function TargetForm({ projects, onStart }: TargetFormProps): ReactElement {
  const identifiers = useProjects().map((project) => project.identifier);
  const [choices, setChoices] = useState(() => firstChoices(projects, identifiers));
  const [dry_run, setDryRun] = useState(true);
  // The server names a project by its place in what was sent.
  const [sent, setSent] = useState<string[]>([]);
  const included = choices.filter(({ into }) => into !== LEFT_OUT);
  const form = useForm(
    sent.flatMap((_source, index) => FIELDS.map((field) => `projects.${index}.${field}`)),
    () => {
      setSent(included.map(({ source }) => source));
      return onStart({ projects: included.map(targetOf), dry_run });
    },
  );
  const createsSome = included.some(({ into }) => into === NEW_PROJECT);

  return (
    <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <SettingsSection
        title="Where each project goes"
        description="A new project gets the exported description, access, time zone and features, and those of its members who are in this workspace."
      >
        {projects.map((project, index) => {
          const choice = choices[index];
          const place = `projects.${sent.indexOf(project.source)}`;
          return (
            choice && (
              <TargetRow
                key={project.source}
                project={project}
                choice={choice}
                errorOf={(field) => form.errors[`${place}.${field}`]}
                onChange={(patch) => setChoices(choices.with(index, { ...choice, ...patch }))}
              />
            )
          );
        })}
      </SettingsSection>
      <div>
        <Checkbox
          checked={dry_run}
          onCheckedChange={setDryRun}
          label="Start with a dry run, to see what would happen"
        />
        {dry_run && createsSome && (
          <p className="mt-1 text-sm text-third">
            New projects are created for the dry run, and stay empty until you import.
          </p>
        )}
      </div>
      {form.error && <Banner kind="error">{form.error}</Banner>}
      <Button
        type="submit"
        variant="primary"
        className="self-start"
        busy={form.isBusy}
        disabled={included.length === 0}
      >
        {dry_run ? 'Try' : 'Import'} {countOf(included.length, 'project')}
      </Button>
    </form>
  );
}
