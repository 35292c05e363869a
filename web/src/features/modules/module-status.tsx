import { moduleStatus, type Module, type ModuleStatus } from '@slipway/shared-types';
import { Circle, CircleCheck, CircleDashed, CirclePause, CirclePlay, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PickerOption } from '../../ui/picker';

export const STATUS_LOOKS: Record<ModuleStatus, { label: string; icon: ReactElement }> = {
  backlog: { label: 'Backlog', icon: <CircleDashed className="text-third" /> },
  planned: { label: 'Planned', icon: <Circle className="text-second" /> },
  'in-progress': { label: 'In progress', icon: <CirclePlay className="text-urgent" /> },
  paused: { label: 'Paused', icon: <CirclePause className="text-warning" /> },
  completed: { label: 'Completed', icon: <CircleCheck className="text-accent" /> },
  cancelled: { label: 'Cancelled', icon: <CircleX className="text-third" /> },
};

export const STATUS_CHOICES: PickerOption<ModuleStatus>[] = moduleStatus.options.map((value) => ({
  value,
  ...STATUS_LOOKS[value],
}));

export function isClosed({ status }: Pick<Module, 'status'>): boolean {
  return status === 'completed' || status === 'cancelled';
}

export function isOverdue(module: Pick<Module, 'status' | 'target_date'>, today: string): boolean {
  return !isClosed(module) && module.target_date !== null && module.target_date < today;
}
