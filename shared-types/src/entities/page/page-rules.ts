import { can, type Permission } from '../../access/permissions';
import { invalidField, Refusal } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { Label } from '../label/label';
import { demandFeature } from '../project/project-features';
import { frozenReason, Page } from './page';

export function demandPagesOn(tx: Transaction, projectId: string | null): void {
  if (projectId) demandFeature(tx, projectId, 'page_view');
}

/** The policy of a mutation whose `id` names a page. */
export function onPage(
  permission: Permission<[page: Page]>,
): (tx: Transaction, args: { id: string }) => void {
  return (tx, args) => {
    const page = tx.read(Page, args.id);
    permission.demand(tx.rights, page);
    demandPagesOn(tx, page.project_id);
  };
}

export function demandUnfrozen(page: Page): void {
  const reason = frozenReason(page);
  if (reason) throw new Refusal('forbidden', reason);
}

/** A workspace's page takes the labels of any project that the actor is in. */
export function demandPageLabels(tx: Transaction, page: Page, had: readonly string[]): void {
  const added = page.label_ids.filter((id) => !had.includes(id));
  for (const label of added.map((id) => tx.get(Label, id))) {
    const isNear = label && (page.project_id ?? label.project_id) === label.project_id;
    if (isNear && tx.mayRead(Label, label)) continue;
    throw invalidField('label_ids', 'One of these labels is missing, or of another project.');
  }
}

export function mayManage(tx: Transaction, page: Page): boolean {
  return tx.mayRead(Page, page) && can.managePage(tx.rights, page);
}
