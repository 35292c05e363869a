import {
  Issue,
  issueSet,
  Page,
  parseIssueKey,
  Project,
  Refusal,
  rightsIn,
} from '@slipway/shared-types';
import type { ReferenceTarget } from '@slipway/shared-types/editor/schema';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';
import { absoluteUrl } from '../../data/address';
import { request, workspacePath } from '../../data/http';
import type { WorkspaceSession } from '../../data/workspace-session';
import { parseOwnAddress, type OwnAddress } from './own-address';

/** What the user cannot read stays an address, since a chip would show them nothing. */
function targetOf({ client }: WorkspaceSession, address: OwnAddress): ReferenceTarget | undefined {
  const { replica } = client;
  if ('key' in address) {
    const { identifier = '', sequence_id = 0 } = parseIssueKey(address.key) ?? {};
    const [project] = replica.list(Project, { where: { identifier } });
    const where = { project_id: project?.id ?? '', sequence_id };
    const [issue] = replica.list(Issue, { where, limit: 1 });
    return issue && { entity: 'issue', id: issue.id };
  }
  const { entity, id, projectId } = address;
  if (entity === 'page') return replica.get(Page, id) && { entity, id };
  const isUnloaded =
    projectId &&
    rightsIn(replica, replica.position.user_id).projects.has(projectId) &&
    !replica.loadedSets.has(issueSet(projectId));
  return isUnloaded || replica.get(Issue, id) ? { entity, id } : undefined;
}

/** The server knows the issues that have not loaded, and the keys that issues had before a move. */
async function replaceOnceFound(
  view: EditorView,
  slug: string,
  text: string,
  key: string,
): Promise<void> {
  const { from } = view.state.selection;
  const path = `${workspacePath(slug)}/issue-keys/${encodeURIComponent(key)}/`;
  const issue = await request<Issue>('GET', path).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const { doc, tr, schema } = view.state;
  const to = Math.min(from + text.length, doc.content.size);
  if (!issue || view.isDestroyed || !view.editable || from > to) return;
  if (doc.textBetween(from, to) !== text) return;
  view.dispatch(
    tr.replaceWith(from, to, schema.node('reference', { entity: 'issue', id: issue.id })),
  );
}

/** Turns the pasted address of an issue or a page into its chip. Over a selection it is a link. */
export function pastedAddresses(session: WorkspaceSession): Extension {
  function handlePaste(view: EditorView, event: ClipboardEvent): boolean {
    const { selection, schema, tr } = view.state;
    const { parent } = selection.$from;
    const isCode = selection.$from.marks().some(({ type }) => type.spec.code);
    const takesChip = parent.type.contentMatch.matchType(schema.node('reference').type);
    if (!selection.empty || isCode || !takesChip) return false;

    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const address = parseOwnAddress(text, absoluteUrl(`/${session.slug}`));
    const target = address && targetOf(session, address);
    if (target)
      view.dispatch(
        tr.replaceSelectionWith(schema.node('reference', target), false).scrollIntoView(),
      );
    else if (address && 'key' in address)
      void replaceOnceFound(view, session.slug, text, address.key);
    return target !== undefined;
  }
  return Extension.create({
    name: 'pastedAddresses',
    // Before the link's own handling of addresses.
    priority: 1200,
    addProseMirrorPlugins: () => [new Plugin({ props: { handlePaste } })],
  });
}
