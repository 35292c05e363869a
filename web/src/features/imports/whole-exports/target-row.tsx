import { can, fields, type ExportUpload } from '@slipway/shared-types';
import { Ban, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../../../data/use-rows';
import { countOf } from '../../../ui/count-of';
import { Field } from '../../../ui/field';
import { Select } from '../../../ui/select';
import { TextField } from '../../../ui/text-field';
import { ProjectIcon } from '../../projects/project-icon';
import { useProjects } from '../../projects/use-projects';

export const NEW_PROJECT = 'new';
export const LEFT_OUT = 'none';

export interface Choice {
  source: string;
  /** A project's id, `NEW_PROJECT` or `LEFT_OUT`. */
  into: string;
  name: string;
  identifier: string;
}

interface TargetRowProps {
  project: ExportUpload['projects'][number];
  choice: Choice;
  errorOf(field: 'name' | 'identifier' | 'project_id'): string | undefined;
  onChange(patch: Partial<Choice>): void;
}

function hintFor(project: TargetRowProps['project'], { into }: Choice): string | undefined {
  if (into === project.known_project_id)
    return 'Where it came from, or went before. Nothing is doubled.';
  if (into !== NEW_PROJECT || project.has_settings) return undefined;
  return 'This older export has no settings, so the project starts as a private one.';
}

export function TargetRow({ project, choice, errorOf, onChange }: TargetRowProps): ReactElement {
  const rights = useRights();
  const all = useProjects();
  const targets = all.filter(
    ({ id, archived_at }) =>
      can.manageProject(rights, id) && (!archived_at || id === project.known_project_id),
  );
  const options = [
    { value: NEW_PROJECT, label: 'A new project', icon: <Plus /> },
    { value: LEFT_OUT, label: 'Leave it out', icon: <Ban /> },
    ...targets.map((one) => ({
      value: one.id,
      label: one.name,
      hint: one.identifier,
      icon: <ProjectIcon project={one} />,
    })),
  ];
  const holder = all.find(({ identifier }) => identifier === project.source);
  const namesake = all.find(({ name }) => fields.isSameName(name, choice.name.trim()));

  return (
    <div role="group" aria-label={project.name} className="flex flex-col gap-3 p-4">
      <div className="flex items-baseline gap-2">
        <h3 className="min-w-0 truncate font-medium">{project.name}</h3>
        <span className="flex-1 text-sm text-third">{project.source}</span>
        <span className="shrink-0 text-sm text-second">{countOf(project.issues, 'issue')}</span>
      </div>
      <div className="grid items-start gap-3 sm:grid-cols-3">
        <Field label="Import into" error={errorOf('project_id')} hint={hintFor(project, choice)}>
          <Select
            label="Import into"
            options={options}
            value={choice.into}
            onChange={(into) => onChange({ into })}
          />
        </Field>
        {choice.into === NEW_PROJECT && (
          <>
            <TextField
              label="Name"
              autoComplete="off"
              value={choice.name}
              error={errorOf('name')}
              hint={namesake && `The project ${namesake.identifier} has this name too.`}
              onChange={(name) => onChange({ name })}
            />
            <TextField
              label="Identifier"
              autoComplete="off"
              spellCheck={false}
              className="uppercase"
              value={choice.identifier}
              error={errorOf('identifier')}
              hint={holder && `“${holder.name}” has ${project.source}, so this one needs another.`}
              onChange={(identifier) => onChange({ identifier })}
            />
          </>
        )}
      </div>
    </div>
  );
}
