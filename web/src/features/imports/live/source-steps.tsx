import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Banner } from '../../../ui/banner';
import { Field } from '../../../ui/field';
import { Loaded } from '../../../ui/loaded';
import { Select } from '../../../ui/select';
import { ProjectChoice } from './project-choice';
import { SourceAvatar } from './source-avatar';
import type { SourceOption } from './trackers';
import type { WizardState } from './use-wizard';

export function ProjectStep({
  wizard: { silo, answers, answer },
}: {
  wizard: WizardState;
}): ReactElement {
  return (
    <ProjectChoice
      hasNumbers={silo.service !== 'asana'}
      value={answers.projectId}
      onChange={(id) => answer('projectId', id)}
    />
  );
}

interface SourceChoiceProps {
  label: string;
  query: UseQueryResult<SourceOption[]>;
  value: string | undefined;
  onChange(id: string): void;
}

function SourceChoice({ label, query, ...choice }: SourceChoiceProps): ReactElement {
  return (
    <Loaded query={query}>
      {(things) =>
        things.length === 0 ? (
          <Banner kind="warning">The connected account can see no {label}.</Banner>
        ) : (
          <Field label={`Select ${label}`}>
            <Select
              {...choice}
              label={`Select ${label}`}
              options={things.map(({ id, name, key, avatar }) => ({
                value: id,
                label: name,
                icon: avatar && <SourceAvatar name={name} path={avatar} />,
                hint: key,
                keywords: key ? [key] : [],
              }))}
            />
          </Field>
        )
      }
    </Loaded>
  );
}

export function SourceStep({ wizard }: { wizard: WizardState }): ReactElement {
  const { tracker, workspace, project, answer } = wizard;
  // A connection to Linear is to one workspace, so only the wait for it, or its failure, is shown.
  const isSettled = wizard.silo.service === 'linear' && workspace !== undefined;
  return (
    <>
      {!isSettled && (
        <SourceChoice
          label={`${tracker.brand} workspace`}
          query={wizard.workspaces}
          value={workspace?.id}
          onChange={(id) => answer('workspaceId', id)}
        />
      )}
      {workspace && (
        <SourceChoice
          label={`${tracker.brand} ${tracker.projectNoun}`}
          query={wizard.projects}
          value={project?.id}
          onChange={(id) => answer('sourceProjectId', id)}
        />
      )}
    </>
  );
}
