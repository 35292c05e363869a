import { Cycle } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { PlanDialogs } from '../planning/plan-dialogs';
import { CycleForm } from './cycle-form';
import { CYCLES } from './cycle-kit';
import { EndCycleDialog } from './end-cycle-dialog';

export function CycleDialogHost(): ReactElement {
  const { replica } = useSession().client;
  return (
    <PlanDialogs
      kit={CYCLES}
      Form={CycleForm}
      renderEnd={(cycle, close) => <EndCycleDialog cycle={cycle} onClose={close} />}
      holds={(issue, id) => issue.cycle_id === id}
      joining={(cycle_id) => ({ patch: { cycle_id } })}
      hintOf={({ cycle_id }) => (cycle_id ? replica.get(Cycle, cycle_id)?.name : undefined)}
    />
  );
}
