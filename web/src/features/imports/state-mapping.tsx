import {
  compareStates,
  fields,
  State,
  STATE_GROUPS,
  stateGroup,
  type MappedStatus,
  type StateChoice,
} from '@slipway/shared-types';
import { ArrowRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { countOf } from '../../ui/count-of';
import { Select } from '../../ui/select';
import { StateIcon } from '../states/state-icon';

interface StateMappingProps {
  projectId: string;
  statuses: MappedStatus[];
  onChange(statuses: MappedStatus[]): void;
}

/** Where each status of a file goes: to a state of the project, or to a new one. */
export function StateMapping({ projectId, statuses, onChange }: StateMappingProps): ReactElement {
  const states = useRows(State, { project_id: projectId, replaced_by: null }).toSorted(
    compareStates,
  );
  const existing = states.map((state) => ({
    value: state.id,
    label: state.name,
    icon: <StateIcon state={state} />,
  }));

  function choose(status: MappedStatus, value: string): void {
    const group = stateGroup.safeParse(value).data;
    const target: StateChoice = group ? { name: status.name, group } : { state_id: value };
    onChange(statuses.map((other) => (other === status ? { ...status, target } : other)));
  }

  return (
    <div className="flex flex-col gap-2">
      <h4 className="font-medium">States</h4>
      <ul aria-label="States" className="divide-y rounded-lg border">
        {statuses.map((status) => {
          const { source, name, issues, target } = status;
          const isTaken = states.some((state) => fields.isSameName(state.name, name));
          const created = (isTaken ? [] : stateGroup.options).map((group) => ({
            value: group,
            label: `New state in ${STATE_GROUPS[group].name}`,
            icon: <Plus />,
          }));
          return (
            <li key={source} className="flex items-center gap-3 px-3 py-2">
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">{name}</p>
                <p className="text-sm text-third">{countOf(issues, 'issue')}</p>
              </div>
              <ArrowRight className="text-third max-sm:hidden" />
              <div className="w-44 shrink-0 sm:w-56">
                <Select<string>
                  label={`State for “${name}”`}
                  options={[...existing, ...created]}
                  value={'state_id' in target ? target.state_id : target.group}
                  onChange={(value) => choose(status, value)}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
