import type { IssuePlan } from '@slipway/shared-types';
import { ArrowUpDown } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useCommands } from '../../../ui/commands';
import { dismissToast, getToasts, toast } from '../../../ui/toast';
import type { ViewOptions } from '../use-view-options';
import type { Cursor } from './use-cursor';

const OFFER = 'manual-order';
const COMMAND = { label: 'Order manually', shortcut: 'Shift R' };

/** A move that was tried in a sorted list. */
export interface Ranking {
  issueId: string;
  run(): void;
}

/** Binds the change to manual order. The function offers it for a move, which it then makes. */
export function useManualOrder(
  { scope, setDisplay }: ViewOptions,
  { order_by }: IssuePlan,
  cursor: Cursor,
): (ranking: Ranking) => void {
  const offered = useRef<Ranking>(undefined);
  const followed = useRef<string>(undefined);
  const isManual = order_by === 'sort_order';

  function change(ranking: Ranking | undefined): void {
    followed.current = ranking?.issueId ?? cursor.issue?.id;
    dismissToast(OFFER);
    setDisplay({ order_by: 'sort_order' });
    ranking?.run();
  }
  const { label, shortcut } = COMMAND;
  const run = (): void =>
    change(getToasts().some(({ key }) => key === OFFER) ? offered.current : undefined);
  const command = { label, icon: ArrowUpDown, shortcuts: [shortcut], run };
  useCommands(scope.kind === 'project' && !isManual ? [command] : []);

  useEffect(() => {
    if (!isManual || !followed.current) return;
    cursor.reveal(followed.current);
    followed.current = undefined;
  });

  return (ranking) => {
    offered.current = ranking;
    const advice =
      scope.kind === 'project'
        ? {
            message: 'Issues can be rearranged only in manual order',
            detail: 'The list changes to the order that your team shares.',
            action: { ...COMMAND, run: () => change(ranking) },
          }
        : { message: 'Only a project’s own issues have a manual order' };
    toast({ kind: 'info', key: OFFER, ...advice });
  };
}
