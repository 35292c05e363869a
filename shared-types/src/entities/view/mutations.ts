import { z } from 'zod';
import { can } from '../../access/permissions';
import type { Flag } from '../../access/tiers';
import { id } from '../../fields';
import { Refusal } from '../../refusal';
import { demandExpected, pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { isSameValue, type Transaction } from '../../sync/transaction';
import { Member } from '../member/member';
import { demandFeature } from '../project/project-features';
import { PRIVATE_VIEW, PUBLIC_VIEW, View, viewFields } from './view';

const SORT_ORDER_STEP = 10_000;
const LOCKED_FIELDS = [
  'name',
  'description',
  'filters',
  'display_filters',
  'display_properties',
] as const;

export const viewPatch = z.strictObject(viewFields).partial();

function locked(): Refusal {
  return new Refusal('forbidden', 'This view is locked. Unlock it first.');
}

function demandViewsOn(tx: Transaction, projectId: string | null): void {
  if (projectId) demandFeature(tx, projectId, 'issue_views_view');
}

/** A view that is private or locked already stays usable on any plan. */
function flagOf({ access, is_locked }: Partial<View>, before?: View): Flag | undefined {
  if (access === PRIVATE_VIEW && before?.access !== PRIVATE_VIEW) return 'VIEW_ACCESS_PRIVATE';
  return is_locked && !before?.is_locked ? 'VIEW_LOCK' : undefined;
}

/** `owned_by` lets an admin who has deleted someone's view give it back. */
export const createView = defineMutation({
  name: 'view.create',
  args: viewPatch.extend({ id, project_id: id.nullable(), owned_by: id.optional() }),
  policy(tx, { project_id, owned_by = tx.context.actor_id, access = PUBLIC_VIEW }) {
    demandViewsOn(tx, project_id);
    can.editViews.demand(tx.rights, project_id);
    const view = { project_id, owned_by: tx.read(Member, owned_by).id };
    (access === PUBLIC_VIEW ? can.manageView : can.shareView).demand(tx.rights, view);
  },
  needs: (args) => flagOf(args),
  run(tx, args) {
    const others = tx.list(View, { where: { project_id: args.project_id } });
    tx.create(View, {
      name: '',
      description: '',
      access: PUBLIC_VIEW,
      is_locked: false,
      sort_order: Math.max(0, ...others.map((view) => view.sort_order)) + SORT_ORDER_STEP,
      filters: {},
      display_filters: {},
      display_properties: {},
      owned_by: tx.context.actor_id,
      ...args,
    });
  },
  undo: (_done, { id: viewId, name = '', filters = {} }): MutationCall[] => [
    callOf(deleteView, { id: viewId, expected: { name, filters } }),
  ],
});

export const updateView = defineMutation({
  name: 'view.update',
  args: z.strictObject({ id, patch: viewPatch, expected: viewPatch.optional() }),
  policy(tx, { id: viewId, patch }) {
    const view = tx.read(View, viewId);
    demandViewsOn(tx, view.project_id);
    can.editViews.demand(tx.rights, view.project_id);
    if ((patch.access ?? view.access) !== view.access) can.shareView.demand(tx.rights, view);
    if ((patch.is_locked ?? view.is_locked) !== view.is_locked) {
      can.manageView.demand(tx.rights, view);
    }
  },
  needs: (args, tx) => flagOf(args.patch, tx.read(View, args.id)),
  run(tx, args) {
    const view = tx.read(View, args.id);
    const updated = tx.update(View, view, unlessChanged(view, args.patch, args.expected));
    const isEdited = LOCKED_FIELDS.some((field) => !isSameValue(view[field], updated[field]));
    if (isEdited && view.is_locked && updated.is_locked) throw locked();
  },
  undo: undoUpdate(View),
});

export const deleteView = defineMutation({
  name: 'view.delete',
  args: z.strictObject({ id, expected: viewPatch.optional() }),
  policy: (tx, args) => can.manageView.demand(tx.rights, tx.read(View, args.id)),
  run(tx, args) {
    const view = tx.read(View, args.id);
    demandViewsOn(tx, view.project_id);
    demandExpected(view, args.expected);
    if (view.is_locked) throw locked();
    tx.remove(View, view.id);
  },
  undo(done, args): MutationCall[] {
    const view = done.changeOf(View, args.id)?.before;
    const fields = ['id', 'project_id', 'owned_by', ...Object.keys(viewFields)];
    return view ? [{ name: createView.name, args: pickFields(view, fields) }] : [];
  },
});
