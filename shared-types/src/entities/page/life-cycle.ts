import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { changedSince } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Label } from '../label/label';
import { moveToTrash, readDeleted, takeFromTrash, Trash } from '../trash/trash';
import { Page } from './page';
import { demandPagesOn, mayManage, onPage } from './page-rules';
import { pageLevelsUnder, pageParentProblem, pagesUnder } from './page-tree';

export function undoPageArrival(_done: unknown, args: { id: string }): MutationCall[] {
  return [callOf(deletePage, { id: args.id, if_untouched: true })];
}

/** A page, and those under it that go where it goes. Other people's stay, unless an admin acts. */
function branchOf(tx: Transaction, top: Page, follows: (page: Page) => boolean): Page[] {
  const levels = pageLevelsUnder(tx, top, (page) => mayManage(tx, page) && follows(page));
  const branch = [top, ...levels.flat()];
  if (branch.length <= LIMITS.bulk) return branch;
  throw new Refusal(
    'too_large',
    `At most ${LIMITS.bulk} pages can go at once. Start further down.`,
  );
}

export const archivePage = defineMutation({
  name: 'page.archive',
  args: z.strictObject({ id, is_archived: z.boolean() }),
  policy: onPage(can.managePage),
  run(tx, args) {
    const top = tx.read(Page, args.id);
    if (args.is_archived === (top.archived_at !== null)) return;
    const archived_at = args.is_archived ? tx.context.now : null;
    for (const page of branchOf(tx, top, (other) => other.archived_at === top.archived_at)) {
      tx.update(Page, page, { archived_at });
    }
  },
  undo: (done, args): MutationCall[] =>
    done.changeOf(Page, args.id)
      ? [callOf(archivePage, { ...args, is_archived: !args.is_archived })]
      : [],
});

/** The sub-pages are those that it has when this runs. Those that stay move up to its parent. */
export const deletePage = defineMutation({
  name: 'page.delete',
  args: z.strictObject({ id, if_untouched: z.boolean().optional() }),
  policy: onPage(can.managePage),
  run(tx, args) {
    const top = tx.read(Page, args.id);
    const isUntouched = (page: Page): boolean =>
      !args.if_untouched || page.updated_by === tx.context.actor_id;
    if (!isUntouched(top)) throw changedSince();
    const branch = branchOf(tx, top, isUntouched);
    const children = pagesUnder(tx, branch);
    for (const page of branch) {
      const childIds = children.filter((child) => child.parent_id === page.id).map((one) => one.id);
      moveToTrash(tx, Page, page, childIds);
    }
    for (const child of children) {
      if (tx.get(Page, child.id)) tx.put(Page, { ...child, parent_id: top.parent_id });
    }
  },
  undo: (_done, args): MutationCall[] => [callOf(restorePage, { id: args.id })],
});

function placeIfPossible(tx: Transaction, page: Page, otherwise: string | null): void {
  tx.put(Page, page);
  if (pageParentProblem(tx, page)) tx.put(Page, { ...page, parent_id: otherwise });
}

/** Brings back the sub-pages that were deleted with it, and gathers those that had moved up. */
export const restorePage = defineMutation({
  name: 'page.restore',
  args: z.strictObject({ id }),
  policy(tx, args) {
    const page = readDeleted(tx, Page, args.id);
    can.managePage.demand(tx.rights, page);
    demandPagesOn(tx, page.project_id);
  },
  run(tx, args) {
    const top = tx.read(Trash, args.id);
    const { parent_id: formerParent } = top.row as Page;
    const waiting = [top];
    for (const { id: pageId, child_ids } of waiting) {
      const page = takeFromTrash(tx, Page, pageId);
      const label_ids = page.label_ids.filter((labelId) => tx.get(Label, labelId));
      const restored = tx.touch(Page, { ...page, label_ids });
      if (pageId === top.id) placeIfPossible(tx, restored, null);

      for (const childId of child_ids) {
        const [deleted, child] = [tx.get(Trash, childId), tx.get(Page, childId)];
        if (deleted?.created_at === top.created_at && mayManage(tx, deleted.row as Page)) {
          waiting.push(deleted);
        } else if (child?.parent_id === formerParent) {
          placeIfPossible(tx, { ...child, parent_id: pageId }, formerParent);
        }
      }
    }
  },
  undo: undoPageArrival,
});
