import {
  callOf,
  reorderModule,
  setModuleMember,
  updateModule,
  type Module,
  type ModuleStatus,
} from '@slipway/shared-types';
import { usePerform } from '../../data/use-perform';
import { useCanChange } from '../planning/plan-kit';
import { STATUS_LOOKS } from './module-status';

export type ModuleValues = Pick<
  Module,
  'status' | 'lead_id' | 'member_ids' | 'start_date' | 'target_date'
>;

/** `member` is the one change that led to new `member_ids`. */
export type EditModule = (
  patch: Partial<ModuleValues>,
  member?: { value: string; selected: boolean },
) => void;

export interface ModuleActions {
  editOf(module: Module): EditModule;
  /** To a status, a place in the manual order (before `nextId`, or last), or both: one step to undo. */
  move(module: Module, to: { status?: ModuleStatus; nextId?: string | null }): void;
}

/** Undefined for someone who may only look. */
export function useModuleActions(projectId: string): ModuleActions | undefined {
  const { perform } = usePerform();
  if (!useCanChange('module', projectId)) return undefined;
  return {
    editOf:
      ({ id, name }) =>
      (patch, member) => {
        const call = member
          ? callOf(setModuleMember, { id, member_id: member.value, is_member: member.selected })
          : callOf(updateModule, { id, patch });
        perform(call, { label: `Module “${name}” changed` });
      },
    move(module, { status = module.status, nextId }) {
      const { id, name } = module;
      const isNew = status !== module.status;
      const calls = isNew ? [callOf(updateModule, { id, patch: { status } })] : [];
      if (nextId !== undefined) calls.push(callOf(reorderModule, { id, next_module_id: nextId }));
      const label = `Module “${name}” moved${isNew ? ` to ${STATUS_LOOKS[status].label}` : ''}`;
      if (calls.length > 0) perform(calls, { label });
    },
  };
}
