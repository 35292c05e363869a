import {
  callOf,
  deleteIssue,
  issueKey,
  Project,
  updateIssue,
  type GroupEdit,
  type Issue,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useMemo } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { copyText } from '../../ui/copy-text';
import { toast } from '../../ui/toast';

export const ISSUES_ROUTE = '/$slug/projects/$projectId/issues';
export const ISSUE_ROUTE = '/$slug/projects/$projectId/issues/$issueId';

type IssueAddress = Pick<Issue, 'id' | 'project_id'>;

export interface IssueActions {
  /** What sentences call the issue: its key, or its title until it has a number. */
  nameOf(issue: Issue): string;
  urlOf(issue: IssueAddress): string;
  open(issue: IssueAddress): void;
  copyLink(issue: Issue): Promise<void>;
  /** `outcome` ends a sentence that starts with the issue's name: "moved to Done". */
  edit(issue: Issue, edit: GroupEdit, outcome: string, announce?: boolean): void;
  /** Throws the refusal, so that the field keeps the typed text beside the reason. */
  rename(issue: Issue, name: string): void;
  remove(issue: Issue): boolean;
}

/** What can be done to one issue, wherever it is shown. The result is stable. */
export function useIssueActions(): IssueActions {
  const { slug, client } = useSession();
  const { perform, submit } = usePerform();
  const navigate = useNavigate();

  return useMemo(() => {
    function keyOf(issue: Issue): string | undefined {
      const project = client.replica.get(Project, issue.project_id);
      return project && issue.sequence_id ? issueKey(project, issue) : undefined;
    }
    const nameOf = (issue: Issue): string => keyOf(issue) ?? `“${issue.name}”`;
    const urlOf = ({ id, project_id }: IssueAddress): string =>
      absoluteUrl(`/${slug}/projects/${project_id}/issues/${id}`);

    return {
      nameOf,
      urlOf,
      open({ id, project_id }) {
        void navigate({ to: ISSUE_ROUTE, params: { slug, projectId: project_id, issueId: id } });
      },
      async copyLink(issue) {
        const key = keyOf(issue);
        const link = key ? absoluteUrl(`/${slug}/browse/${encodeURIComponent(key)}`) : urlOf(issue);
        if (await copyText(link)) toast({ kind: 'success', message: 'Link copied' });
        else toast({ kind: 'error', message: 'The link could not be copied', detail: link });
      },
      edit(issue, edit, outcome, announce) {
        const label = `${nameOf(issue)} ${outcome}`;
        perform(callOf(updateIssue, { id: issue.id, ...edit }), { label, announce });
      },
      rename(issue, name) {
        const label = `${nameOf(issue)} renamed`;
        submit(callOf(updateIssue, { id: issue.id, patch: { name } }), { label });
      },
      remove(issue) {
        const label = `${nameOf(issue)} deleted`;
        return perform(callOf(deleteIssue, { id: issue.id }), { label, announce: true });
      },
    };
  }, [slug, client, perform, submit, navigate]);
}
