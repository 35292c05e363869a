import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { invalidField, Refusal } from '../../refusal';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { RowSource } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Page, PRIVATE_PAGE } from '../page/page';
import { Project } from '../project/project';
import { switchedOff } from '../project/project-features';
import { PRIVATE_VIEW, View } from '../view/view';
import { Publication, publicationId, viewPropsSchema, type PublishedKind } from './publication';

export const USUAL_LAYOUTS = {
  list: true,
  kanban: true,
  calendar: false,
  spreadsheet: false,
  gantt: false,
};

/** Why something cannot be published, or stay so. */
export function unpublishable(
  rows: RowSource,
  kind: PublishedKind,
  id: string,
): string | undefined {
  const view = kind === 'view' ? rows.get(View, id) : undefined;
  const page = kind === 'page' ? rows.get(Page, id) : undefined;
  const projectId = kind === 'project' ? id : (view ?? page)?.project_id;
  const project = projectId ? rows.get(Project, projectId) : undefined;
  if (projectId === undefined || (projectId && !project)) return `This ${kind} is gone.`;
  if (project?.archived_at) return 'The project is archived.';
  if (view?.access === PRIVATE_VIEW || page?.access === PRIVATE_PAGE) {
    return `A private ${kind} cannot be published. Make it public first.`;
  }
  if (page?.archived_at) return 'An archived page cannot be published.';
  if (view && !project) return 'Only a project’s views can be published.';
  if (view && !project?.issue_views_view) return `${switchedOff('issue_views_view')}.`;
  return page && project && !project.page_view ? `${switchedOff('page_view')}.` : undefined;
}

/** Gives the subject's project. */
function demandPublisher(tx: Transaction, kind: PublishedKind, subjectId: string): string | null {
  if (kind === 'project') {
    can.manageProject.demand(tx.rights, tx.read(Project, subjectId).id);
    return subjectId;
  }
  const subject = kind === 'view' ? tx.read(View, subjectId) : tx.read(Page, subjectId);
  can.publish.demand(tx.rights, subject);
  return subject.project_id;
}

const subjects = { project_id: id, view_id: id, page_id: id };
const publishing = z.strictObject({ ...subjects, view_props: viewPropsSchema.partial() }).partial();

function subjectOf(args: z.infer<typeof publishing>): [PublishedKind, string] {
  if (args.view_id) return ['view', args.view_id];
  if (args.page_id) return ['page', args.page_id];
  if (args.project_id) return ['project', args.project_id];
  throw new Refusal('invalid', 'Name a project, a view or a page to publish.');
}

const PUBLISHING_FLAGS = {
  project: 'PROJECT_PUBLISH',
  view: 'VIEW_PUBLISH',
  page: 'PAGE_PUBLISH',
} as const;

/** Publishes the view, or else the page, or else the project. A repeat changes only the layouts. */
export const publish = defineMutation({
  name: 'publication.set',
  args: publishing,
  policy: (tx, args) => void demandPublisher(tx, ...subjectOf(args)),
  needs: (args) => PUBLISHING_FLAGS[subjectOf(args)[0]],
  run(tx, args) {
    const [entity_name, entity_identifier] = subjectOf(args);
    const reason = unpublishable(tx, entity_name, entity_identifier);
    if (reason) throw new Refusal('conflict', reason);
    const rowId = publicationId(entity_name, entity_identifier);
    const known = tx.get(Publication, rowId);
    const view_props = { ...(known?.view_props ?? USUAL_LAYOUTS), ...args.view_props };
    if (!Object.values(view_props).includes(true)) {
      throw invalidField('view_props', 'Allow at least one layout.');
    }
    if (known) return void tx.update(Publication, known, { view_props });
    const project_id = demandPublisher(tx, entity_name, entity_identifier);
    const subject = { project_id, entity_name, entity_identifier };
    tx.create(Publication, { id: rowId, ...subject, anchor: '', view_props });
  },
  undo(done, args): MutationCall[] {
    const change = done.changeOf(Publication, publicationId(...subjectOf(args)));
    if (!change) return [];
    const view_props = change.before?.view_props;
    return [
      view_props ? callOf(publish, { ...args, view_props }) : callOf(unpublish, { id: change.id }),
    ];
  },
});

/** It has no undo: the link is dead for good, and publishing again gives another. */
export const unpublish = defineMutation({
  name: 'publication.delete',
  args: z.strictObject({ id }),
  policy(tx, args) {
    const { entity_name, entity_identifier } = tx.read(Publication, args.id);
    demandPublisher(tx, entity_name, entity_identifier);
  },
  run: (tx, args) => tx.remove(Publication, args.id),
});
