import {
  callOf,
  compareText,
  deleteEstimate,
  Estimate,
  EstimatePoint,
  estimateText,
  updateEstimate,
} from '@slipway/shared-types';
import { Trash2, Triangle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { useCurrentProject } from '../projects/use-current-project';
import { PointList } from './point-list';
import { SwitchDialog } from './switch-dialog';
import { usePointUse } from './use-point-use';

export function EstimateSettings(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const { perform } = usePerform();
  const estimates = useRows(Estimate, { project_id });
  const points = useRows(EstimatePoint, { project_id }).toSorted((a, b) => a.key - b.key);
  const use = usePointUse(project_id);
  const [switching, setSwitching] = useState<{ to?: Estimate }>();
  const [deleting, setDeleting] = useState<Estimate>();
  const active = estimates.find((estimate) => estimate.last_used);
  const archived = estimates
    .filter((estimate) => estimate !== active)
    .sort((a, b) => compareText(b.created_at, a.created_at));
  const pointsOf = ({ id }: Estimate): EstimatePoint[] =>
    points.filter((point) => point.estimate_id === id);

  function setInUse({ id, name }: Estimate, last_used: boolean): void {
    const label = last_used ? `Estimates are now in ${name}` : 'Estimates switched off';
    perform(callOf(updateEstimate, { id, patch: { last_used } }), { label, announce: true });
  }
  function goBackTo(estimate: Estimate): void {
    const isAsking = points.some(
      ({ id, estimate_id }) => estimate_id !== estimate.id && use.countOf(id) !== 0,
    );
    if (isAsking) setSwitching({ to: estimate });
    else setInUse(estimate, true);
  }
  function remove({ id, name }: Estimate): void {
    perform(callOf(deleteEstimate, { id }), { label: `${name} deleted`, announce: true });
  }

  const actions = active && (
    <div className="flex shrink-0 gap-2">
      <Button size="sm" onClick={() => setInUse(active, false)}>
        Switch off
      </Button>
      <Button size="sm" onClick={() => setSwitching({})}>
        Change system
      </Button>
    </div>
  );
  return (
    <>
      <SettingsSection
        title="Estimates"
        description={active ? `The system in use is ${active.name}.` : 'How large each issue is.'}
        action={actions}
      >
        {active ? (
          <PointList estimate={active} use={use} />
        ) : (
          <EmptyState
            icon={<Triangle />}
            title="Estimates are off"
            text="Size issues in points, categories or time. Points and time add up on groups, cycles and modules."
            action={
              <Button variant="primary" onClick={() => setSwitching({})}>
                Choose a system
              </Button>
            }
          />
        )}
      </SettingsSection>
      {archived.length > 0 && (
        <SettingsSection title="Archived systems">
          {archived.map((estimate) => (
            <SettingsRow
              key={estimate.id}
              label={estimate.name}
              description={pointsOf(estimate)
                .map(({ type, value }) => estimateText(type, value))
                .join(', ')}
            >
              <Button
                size="sm"
                aria-label={`Use ${estimate.name} again`}
                onClick={() => goBackTo(estimate)}
              >
                Use again
              </Button>
              <IconButton
                label={`Delete ${estimate.name}`}
                onClick={() =>
                  use.isUndoable(pointsOf(estimate).map(({ id }) => id))
                    ? remove(estimate)
                    : setDeleting(estimate)
                }
              >
                <Trash2 />
              </IconButton>
            </SettingsRow>
          ))}
        </SettingsSection>
      )}
      {switching && (
        <SwitchDialog
          projectId={project_id}
          estimate={switching.to}
          use={use}
          onClose={() => setSwitching(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          open
          onOpenChange={() => setDeleting(undefined)}
          title={`Delete ${deleting.name}?`}
          consequence="The issues that hold its values will be left without an estimate. This cannot be undone."
          confirmLabel="Delete system"
          onConfirm={() => remove(deleting)}
        />
      )}
    </>
  );
}
