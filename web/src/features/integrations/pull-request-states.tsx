import { compareStates, State, type PullRequestStates } from '@slipway/shared-types';
import { useState, type ReactElement, type ReactNode } from 'react';
import { projectPath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useRows } from '../../data/use-rows';
import { Loaded } from '../../ui/loaded';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ProjectIcon } from '../projects/project-icon';
import { useActiveProjects } from '../projects/use-projects';
import { StateIcon } from '../states/state-icon';
import { useChange } from './use-change';

const MOMENTS = [
  ['opened_state_id', 'When one is opened', 'A draft counts once it is ready for review.'],
  ['merged_state_id', 'When one is merged', 'Once none of the issue’s other requests is open.'],
] as const;

function ProjectStates({ projectId }: { projectId: string }): ReactElement {
  const path = `${projectPath(useSession().slug, projectId)}/pull-request-states/`;
  const chosen = useAnswer<PullRequestStates>(path);
  const states = useRows(State, { project_id: projectId, replaced_by: null }).toSorted(
    compareStates,
  );
  const { apply } = useChange();
  const options = [
    { value: null, label: 'Leave the issue as it is' },
    ...states.map((state) => ({
      value: state.id,
      label: state.name,
      icon: <StateIcon state={state} />,
    })),
  ];
  return (
    <Loaded query={chosen}>
      {(values) =>
        MOMENTS.map(([field, label, description]) => (
          <SettingsRow key={field} label={label} description={description}>
            <Select
              label={label}
              options={options}
              value={values[field]}
              onChange={(stateId) => apply('PATCH', path, { [field]: stateId })}
            />
          </SettingsRow>
        ))
      }
    </Loaded>
  );
}

export function PullRequestStateSection(): ReactNode {
  const projects = useActiveProjects();
  const [chosenId, setChosenId] = useState<string>();
  const projectId = chosenId ?? projects[0]?.id;
  if (!projectId) return null;
  const options = projects.map((project) => ({
    value: project.id,
    label: project.name,
    icon: <ProjectIcon project={project} />,
  }));
  return (
    <SettingsSection
      title="Pull and merge requests"
      description="The states to which they move the issues that they name."
    >
      <SettingsRow label="Project" description="Each has its own choice.">
        <Select label="Project" options={options} value={projectId} onChange={setChosenId} />
      </SettingsRow>
      <ProjectStates key={projectId} projectId={projectId} />
    </SettingsSection>
  );
}
