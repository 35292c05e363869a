import {
  BLANK_ISSUE,
  callOf,
  createIssue,
  fittingTyping,
  missingProperties,
  type NewIssue,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { openDraft } from './draft-requests';
import { keepForm } from './unsaved-forms';

/**
 * Creates an issue from its title alone, or hands it to the create dialog if its type requires
 * more. The function returns whether the title has been taken.
 */
export function useQuickCreate(): (issue: NewIssue) => boolean {
  const session = useSession();
  const { perform } = usePerform();
  return (issue) => {
    const { id, project_id, name, placement: _placement, ...values } = issue;
    const { replica } = session.client;
    const typing = fittingTyping(replica, { ...BLANK_ISSUE, ...issue });
    if (missingProperties(replica, { ...typing, project_id }).length === 0) {
      return perform(callOf(createIssue, issue), { label: `“${name}” created` });
    }
    keepForm(session, { id, project_id, name, description_html: '', values });
    openDraft(id);
    return true;
  };
}
