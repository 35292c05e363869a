import { Module } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { PlanDialogs } from '../planning/plan-dialogs';
import { ModuleForm } from './module-form';
import { MODULES } from './module-kit';

export function ModuleDialogHost(): ReactElement {
  const { replica } = useSession().client;
  return (
    <PlanDialogs
      kit={MODULES}
      Form={ModuleForm}
      holds={(issue, id) => issue.module_ids.includes(id)}
      joining={(id) => ({ add: { module_ids: [id] } })}
      hintOf={({ module_ids }) =>
        module_ids.flatMap((id) => replica.get(Module, id)?.name ?? []).join(', ')
      }
    />
  );
}
