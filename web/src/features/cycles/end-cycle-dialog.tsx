import {
  comparingCycles,
  Cycle,
  isClosedGroup,
  Issue,
  State,
  statusOfCycle,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { useIssueSets } from '../../data/use-issue-sets';
import { useRows } from '../../data/use-rows';
import { useLink, useWaitingCount } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast';
import { cycleApiPath } from './cycle-links';
import { STATUS_LOOKS } from './cycle-marks';
import { useProjectDay } from './use-cycle-facts';

function useUnfinishedCount({ id, project_id }: Cycle): number | undefined {
  const { progress } = useIssueSets([project_id]);
  const open = useRows(State, { project_id }).filter((state) => !isClosedGroup(state.group));
  const issues = useRows(Issue, { cycle_id: id, archived_at: null });
  if (progress < 1) return undefined;
  return issues.filter((issue) => open.some((state) => state.id === issue.state_id)).length;
}

/** Ends a running cycle, or moves on what a completed one has left. The server does both. */
export function EndCycleDialog({
  cycle,
  onClose,
}: {
  cycle: Cycle;
  onClose(): void;
}): ReactElement {
  const { slug } = useSession();
  const today = useProjectDay(cycle.project_id);
  const [isRunning] = useState(statusOfCycle(cycle, today) === 'current');
  const unfinished = useUnfinishedCount(cycle);
  const isOffline = useLink() === 'offline';
  const isSaving = useWaitingCount() > 0;
  const targets = useRows(Cycle, { project_id: cycle.project_id, archived_at: null })
    .filter((other) => other.id !== cycle.id && statusOfCycle(other, today) !== 'completed')
    .sort(comparingCycles(today));
  const [targetId, setTargetId] = useState(targets[0]?.id ?? null);
  const target = unfinished === 0 ? undefined : targets.find(({ id }) => id === targetId);

  const form = useForm(['new_cycle_id'], async () => {
    await request('POST', `${cycleApiPath(slug, cycle)}transfer-issues/`, {
      new_cycle_id: target?.id,
    });
    toast({
      kind: 'success',
      message: isRunning ? `Cycle “${cycle.name}” ended` : 'Issues moved',
      detail: target && `Its unfinished issues are now in “${target.name}”.`,
    });
    onClose();
  });

  const options = [
    ...targets.map((other) => ({
      value: other.id,
      label: other.name,
      hint: STATUS_LOOKS[statusOfCycle(other, today)].label,
    })),
    ...(isRunning ? [{ value: null, label: 'Leave them in this cycle' }] : []),
  ];
  const subject =
    unfinished === undefined ? 'unfinished issues' : countOf(unfinished, 'unfinished issue');
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="sm"
      title={isRunning ? `End “${cycle.name}”` : `Move issues on from “${cycle.name}”`}
      description={
        isRunning
          ? 'Its figures are frozen as they are now, and its remaining days become free. This cannot be undone.'
          : 'Its figures stay as they were when it ended.'
      }
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        {unfinished === 0 && !form.isBusy ? (
          <p>It has no unfinished issues.</p>
        ) : (
          <Field
            label={`Move ${subject} to`}
            error={form.errors.new_cycle_id}
            hint={targets.length === 0 && 'No other cycle is open. Create one, and move them then.'}
          >
            <Select<string | null>
              label="Cycle"
              options={options}
              value={targetId}
              onChange={setTargetId}
            />
          </Field>
        )}
        {isOffline && <Banner kind="warning">This needs a connection to the server.</Banner>}
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            // Changes that are still on their way must count in the figures.
            busy={form.isBusy || (isSaving && !isOffline)}
            disabled={isOffline || (!isRunning && !target && !form.isBusy)}
          >
            {isRunning ? 'End cycle' : 'Move issues'}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
