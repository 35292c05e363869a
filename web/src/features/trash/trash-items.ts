import {
  can,
  compareText,
  Issue,
  issueKey,
  Page,
  type Project,
  type Rights,
  type Trash,
} from '@slipway/shared-types';
import { pageTitle } from '../pages/page-title';

export interface TrashItem {
  trash: Trash;
  label: string;
  /** An issue's key. */
  hint?: string;
  /** The titles of the sub-pages that come back with a page. */
  keywords?: string[];
}

/** Pages that were deleted together are one item, as far as the user restores them together. */
function pageItems(rows: readonly Trash[], rights: Rights): TrashItem[] {
  const byId = new Map(rows.map((trash) => [trash.id, trash]));
  const titleOf = (trash: Trash): string => pageTitle(trash.row as Page);
  const mayRestore = (trash: Trash): boolean => can.managePage(rights, trash.row as Page);
  const childrenOf = (parent: Trash): Trash[] =>
    parent.child_ids
      .flatMap((id) => byId.get(id) ?? [])
      .filter((child) => child.created_at === parent.created_at)
      .filter((child) => mayRestore(child) === mayRestore(parent));
  const branchOf = (top: Trash): Trash[] =>
    childrenOf(top).flatMap((child) => [child, ...branchOf(child)]);
  const folded = new Set(rows.flatMap(childrenOf));
  return rows
    .filter((trash) => !folded.has(trash))
    .map((trash) => ({ trash, label: titleOf(trash), keywords: branchOf(trash).map(titleOf) }));
}

/** Newest first. A deleted comment, link or file comes back by Undo, with the issue open. */
export function trashItems(
  rows: readonly Trash[],
  project: Project | null,
  rights: Rights,
): TrashItem[] {
  const issues = rows.flatMap((trash): TrashItem | [] => {
    const issue = trash.row as Issue;
    if (!project || trash.entity !== Issue.name) return [];
    return { trash, label: issue.name, hint: issueKey(project, issue) };
  });
  const pages = rows.filter((trash) => trash.entity === Page.name);
  return [...issues, ...pageItems(pages, rights)].sort(
    ({ trash: a }, { trash: b }) =>
      compareText(b.created_at, a.created_at) || compareText(a.id, b.id),
  );
}
