import { can, type Rights } from '@slipway/shared-types';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Command } from '../../ui/commands';
import { pageCommands, type PageCommand } from './page-commands';
import { placeBeside, type TreeRow } from './tree-rows';
import type { PageActions } from './use-page-actions';

const MOVES = [
  { direction: 'up', label: 'Move up', icon: ArrowUp, shortcuts: ['Alt ArrowUp'] },
  { direction: 'down', label: 'Move down', icon: ArrowDown, shortcuts: ['Alt ArrowDown'] },
] as const;

/** A page's commands, with the steps up and down that a tree in manual order allows. */
export function rowCommands(
  row: TreeRow,
  rights: Rights,
  actions: PageActions,
  isManual: boolean,
): PageCommand[][] {
  const { page } = row;
  const moves = MOVES.flatMap(({ direction, label, icon, shortcuts }): Command | [] => {
    const place = isManual && can.editPage(rights, page) && placeBeside(row, direction);
    if (!place) return [];
    return { label, icon, shortcuts: [...shortcuts], run: () => actions.move(page, place) };
  });
  return pageCommands(page, rights, actions, { moves });
}
