import { attachmentsPath, callOf, deleteAttachment, Issue } from '@slipway/shared-types';
import { useSession } from '../../data/session-context';
import { startUpload, type UploadTarget } from './uploads';

/** Gives the function that attaches files to an issue. */
export function useAttach(issue: Issue): (files: readonly File[]) => void {
  const { slug, client, history } = useSession();
  const target: UploadTarget = {
    issueId: issue.id,
    path: () => attachmentsPath(slug, client.replica.get(Issue, issue.id) ?? issue),
    onAttached: (id, { name }) =>
      history.remember([callOf(deleteAttachment, { id })], `“${name}” attached`),
  };
  return (files) => {
    for (const file of files) void startUpload(file, target);
  };
}
