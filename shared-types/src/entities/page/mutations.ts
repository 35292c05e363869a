import { z } from 'zod';
import { can } from '../../access/permissions';
import { documentName } from '../../document-names';
import { html, id } from '../../fields';
import { changedSince, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { demandFeature } from '../project/project-features';
import { inProject } from '../project/project-policy';
import { moveToTrash, takeFromTrash, Trash } from '../trash/trash';
import { Page, pageFields, PUBLIC_PAGE } from './page';

export const pagePatch = z.strictObject(pageFields).partial();
export const newPage = pagePatch.extend({ description_html: html.optional() });

function undoArrival(_done: unknown, args: { id: string }): MutationCall[] {
  return [callOf(deletePage, { id: args.id, if_untouched: true })];
}

export const createPage = defineMutation({
  name: 'page.create',
  args: newPage.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, { description_html = '', ...fields }) {
    const { project_id } = fields;
    demandFeature(tx, project_id, 'page_view');
    tx.create(Page, { name: '', access: PUBLIC_PAGE, owned_by: tx.context.actor_id, ...fields });
    tx.seeds.push({ name: documentName(Page, fields.id), project_id, html: description_html });
  },
  undo: undoArrival,
});

export const updatePage = defineMutation({
  name: 'page.update',
  args: z.strictObject({ id, patch: pagePatch, expected: pagePatch.optional() }),
  policy(tx, args) {
    const page = tx.read(Page, args.id);
    can.editPage.demand(tx.rights, page);
    if ((args.patch.access ?? page.access) !== page.access) can.managePage.demand(tx.rights, page);
  },
  run(tx, args) {
    const page = tx.read(Page, args.id);
    demandFeature(tx, page.project_id, 'page_view');
    tx.update(Page, page, unlessChanged(page, args.patch, args.expected));
  },
  undo: undoUpdate(Page),
});

export const deletePage = defineMutation({
  name: 'page.delete',
  args: z.strictObject({ id, if_untouched: z.boolean().optional() }),
  policy: (tx, args) => can.managePage.demand(tx.rights, tx.read(Page, args.id)),
  run(tx, args) {
    const page = tx.read(Page, args.id);
    demandFeature(tx, page.project_id, 'page_view');
    if (args.if_untouched && page.updated_by !== tx.context.actor_id) throw changedSince();
    moveToTrash(tx, Page, page);
  },
  undo: (_done, args): MutationCall[] => [callOf(restorePage, { id: args.id })],
});

export const restorePage = defineMutation({
  name: 'page.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => can.managePage.demand(tx.rights, tx.read(Trash, args.id).row as Page),
  run(tx, args) {
    demandFeature(tx, tx.read(Trash, args.id).project_id, 'page_view');
    tx.touch(Page, takeFromTrash(tx, Page, args.id));
  },
  undo: undoArrival,
});
