import { z } from 'zod';
import { can } from '../../access/permissions';
import { documentName } from '../../document-names';
import { html, id, idList } from '../../fields';
import type { Layer } from '../../sync/layer';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { isSameValue } from '../../sync/transaction';
import { Project } from '../project/project';
import { undoPageArrival } from './life-cycle';
import { frozenReason, Page, pageFields, PUBLIC_PAGE } from './page';
import { demandPageLabels, demandPagesOn, demandUnfrozen, onPage } from './page-rules';
import { demandPageParent, pageOrderBefore } from './page-tree';

const FROZEN_FIELDS = ['name', 'logo_props', 'color'] as const;
const MANAGED_FIELDS = ['access', 'is_locked'] as const;

export const pagePatch = z.strictObject(pageFields).partial();
export const newPage = pagePatch.extend({ description_html: html.optional() });

/** A sub-page starts with its parent's access. */
export const createPage = defineMutation({
  name: 'page.create',
  args: newPage.extend({ id, project_id: id.nullable() }),
  policy(tx, { project_id }) {
    can.createPage.demand(tx.rights, project_id && tx.read(Project, project_id).id);
    demandPagesOn(tx, project_id);
  },
  run(tx, { description_html = '', ...fields }) {
    const { project_id, parent_id = null } = fields;
    const page = tx.create(Page, {
      name: '',
      access: (parent_id ? tx.get(Page, parent_id)?.access : undefined) ?? PUBLIC_PAGE,
      logo_props: null,
      color: null,
      label_ids: [],
      is_locked: false,
      parent_id,
      sort_order: pageOrderBefore(tx, { ...fields, parent_id }),
      archived_at: null,
      mention_ids: [],
      linked_page_ids: [],
      owned_by: tx.context.actor_id,
      ...fields,
    });
    demandPageParent(tx, page);
    demandPageLabels(tx, page, []);
    tx.seeds.push({ name: documentName(Page, page.id), project_id, html: description_html });
  },
  undo: undoPageArrival,
});

export const updatePage = defineMutation({
  name: 'page.update',
  args: z.strictObject({ id, patch: pagePatch, expected: pagePatch.optional() }),
  policy(tx, args) {
    onPage(can.editPage)(tx, args);
    const page = tx.read(Page, args.id);
    if (MANAGED_FIELDS.some((field) => (args.patch[field] ?? page[field]) !== page[field])) {
      can.managePage.demand(tx.rights, page);
    }
  },
  run(tx, args) {
    const page = tx.read(Page, args.id);
    const updated = tx.update(Page, page, unlessChanged(page, args.patch, args.expected));
    const isEdited = FROZEN_FIELDS.some((field) => !isSameValue(page[field], updated[field]));
    if (isEdited && frozenReason(page)) demandUnfrozen(updated);
    if (updated.parent_id !== page.parent_id) demandPageParent(tx, updated);
    demandPageLabels(tx, updated, page.label_ids);
  },
  undo: undoUpdate(Page),
});

/** Into a parent or to the top: before `before_id` if that is there, and otherwise last. */
export const movePage = defineMutation({
  name: 'page.move',
  args: z.strictObject({ id, parent_id: id.nullable(), before_id: id.optional() }),
  policy: onPage(can.editPage),
  run(tx, { id: pageId, parent_id, before_id }) {
    const page = tx.read(Page, pageId);
    const moved = { ...page, parent_id };
    // Arranging pages is no edit of them, so the time of the last one stays.
    tx.put(Page, { ...moved, sort_order: pageOrderBefore(tx, moved, before_id) });
    if (parent_id !== page.parent_id) demandPageParent(tx, moved);
  },
  undo: (done, args): MutationCall[] =>
    undoUpdate(Page)(done, { id: args.id, patch: { parent_id: null, sort_order: null } }),
});

export const labelPage = defineMutation({
  name: 'page.label',
  args: z.strictObject({ id, label_ids: idList, is_on: z.boolean() }),
  policy: onPage(can.editPage),
  run(tx, args) {
    const page = tx.read(Page, args.id);
    const label_ids = args.is_on
      ? [...new Set([...page.label_ids, ...args.label_ids])]
      : page.label_ids.filter((labelId) => !args.label_ids.includes(labelId));
    demandPageLabels(tx, tx.update(Page, page, { label_ids }), page.label_ids);
  },
  undo: (done): MutationCall[] => undoPageLabels(done),
});

/** The calls that put back the labels of the pages that a mutation changed. */
export function undoPageLabels(done: Layer): MutationCall[] {
  return done.changes().flatMap((change) => {
    const { before, after } = (change.entity === Page && done.changeOf(Page, change.id)) || {};
    if (!before || !after) return [];
    return [true, false].flatMap((is_on) => {
      const [from, to] = is_on ? [before, after] : [after, before];
      const label_ids = from.label_ids.filter((labelId) => !to.label_ids.includes(labelId));
      return label_ids.length > 0 ? callOf(labelPage, { id: change.id, label_ids, is_on }) : [];
    });
  });
}
