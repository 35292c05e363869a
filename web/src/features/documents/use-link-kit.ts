import { useEffect, useMemo } from 'react';
import { useSession } from '../../data/session-context';
import type { WorkspaceSession } from '../../data/workspace-session';
import { threadKit } from '../page-comments/thread-kit';
import { pastedAddresses } from '../references/pasted-addresses';
import { LiveReference } from '../references/reference-view';
import { turnIntoIssues } from '../references/turn-into-issues';
import { mentionKit } from './mention-kit';
import { joinKits, type TextKit, type TextPlace } from './text-kit';

/** An editor outlives a change of project, as in the create dialog. */
function movableKit(
  session: WorkspaceSession,
  isPage: boolean,
): { kit: TextKit; moveTo(place: TextPlace): void } {
  let current: TextPlace = { projectId: null };
  const place = (): TextPlace => current;
  const toIssues = turnIntoIssues(session, place);
  const references: TextKit = {
    extensions: [LiveReference, pastedAddresses(session)],
    inserts: [{ ...toIssues, label: 'Turn line into issue' }],
    selectionActions: [toIssues],
  };
  return {
    kit: joinKits(mentionKit(session, place), references, ...(isPage ? [threadKit] : [])),
    moveTo: (next) => void (current = next),
  };
}

/** What ties a text to the rest of the workspace. The result is stable. */
export function useLinkKit({ projectId, documentName }: TextPlace): TextKit {
  const session = useSession();
  const isPage = documentName?.startsWith('page:') ?? false;
  const { kit, moveTo } = useMemo(() => movableKit(session, isPage), [session, isPage]);
  useEffect(() => moveTo({ projectId, documentName }), [moveTo, projectId, documentName]);
  return kit;
}
