import { PRIVATE_PROJECT, PUBLIC_PROJECT, type Project } from '@slipway/shared-types';
import { Box, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { SegmentedControl } from '../../ui/segmented-control';
import { Textarea } from '../../ui/textarea';

export const PROJECT_TEXT_FIELDS = ['name', 'identifier', 'description'] as const;

export type ProjectDetails = Pick<Project, (typeof PROJECT_TEXT_FIELDS)[number] | 'network'>;

const ACCESS = [
  { value: 'public', label: 'Public', icon: <Box /> },
  { value: 'private', label: 'Private', icon: <Lock /> },
] as const;

interface ProjectFieldsProps {
  values: ProjectDetails;
  errors: Partial<Record<keyof ProjectDetails, string>>;
  onChange(patch: Partial<ProjectDetails>): void;
  readOnly?: boolean;
}

/** What a project is given when it is made, and can be changed in its settings. */
export function ProjectFields({
  values,
  errors,
  onChange,
  readOnly,
}: ProjectFieldsProps): ReactElement {
  const isPublic = values.network === PUBLIC_PROJECT;
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Field label="Name" error={errors.name}>
          <Input
            readOnly={readOnly}
            autoComplete="off"
            value={values.name}
            onChange={(event) => onChange({ name: event.target.value })}
          />
        </Field>
        <Field
          label="Identifier"
          hint={`As in ${values.identifier.trim().toUpperCase() || 'KEY'}-12`}
          error={errors.identifier}
        >
          <Input
            readOnly={readOnly}
            autoComplete="off"
            spellCheck={false}
            className="uppercase"
            value={values.identifier}
            onChange={(event) => onChange({ identifier: event.target.value })}
          />
        </Field>
      </div>
      <Field label="Description" error={errors.description}>
        <Textarea
          rows={2}
          readOnly={readOnly}
          value={values.description}
          onChange={(event) => onChange({ description: event.target.value })}
        />
      </Field>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <SegmentedControl
          label="Access"
          disabled={readOnly}
          options={ACCESS}
          value={isPublic ? 'public' : 'private'}
          onChange={(access) =>
            onChange({ network: access === 'public' ? PUBLIC_PROJECT : PRIVATE_PROJECT })
          }
        />
        <p className="text-sm text-third">
          {isPublic
            ? 'Every member of the workspace can join.'
            : 'Only for people you add. Workspace admins can join.'}
        </p>
      </div>
    </>
  );
}
