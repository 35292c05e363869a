import {
  archiveIssues,
  branchNameOf,
  callOf,
  callToDelete,
  callToEdit,
  deleteIssue,
  issueKey,
  newId,
  Project,
  IssueType,
  propertiesOf,
  publishDraft,
  subscribeToIssues,
  transferIssues,
  updateIssue,
  type GroupEdit,
  type Issue,
  type IssueProperty,
  type MutationCall,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useMemo } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { copyLink } from '../../ui/copy-link';
import { copyText } from '../../ui/copy-text';
import { countOf } from '../../ui/count-of';
import { toast } from '../../ui/toast';
import { isFieldOffered } from './properties/offered-fields';
import { openDraft } from './create/draft-requests';

export const ISSUES_ROUTE = '/$slug/projects/$projectId/issues';
export const ISSUE_ROUTE = '/$slug/projects/$projectId/issues/$issueId';

type IssueAddress = Pick<Issue, 'id' | 'project_id'> & { is_draft?: boolean };
type Issues = readonly Issue[];

/** Those that take several issues make one mutation: all or nothing, and one step to undo. */
export interface IssueActions {
  userId: string;
  /** What sentences call the issue: its key, or its title until it has a number. */
  nameOf(issue: Issue): string;
  /** False if the field's feature is off in the issues' projects. */
  haveField(issues: readonly Issue[], field: string): boolean;
  /** Those of the issues’ types. Among several types, each name says whose it is. */
  customProperties(issues: Issues): { property: IssueProperty; name: string }[];
  urlOf(issue: IssueAddress): string;
  open(issue: IssueAddress): void;
  copyLink(issue: Issue): Promise<void>;
  copyBranchName(issue: Issue): Promise<void>;
  /** `outcome` ends a sentence that starts with the issue's name: "moved to Done". */
  edit(issue: Issue, edit: GroupEdit, outcome: string, announce?: boolean): void;
  editAll(issues: Issues, editOf: (issue: Issue) => GroupEdit, outcome: string): void;
  /** Throws the refusal, so that the field keeps the typed text beside the reason. */
  rename(issue: Issue, name: string): void;
  remove(issues: Issue | Issues): boolean;
  archive(issues: Issues, archived: boolean): void;
  subscribe(issues: Issues, subscribed: boolean): void;
  transfer(issues: Issues, projectId: string): void;
  /** Turns a draft into an issue. */
  publish(draft: Issue): void;
}

const idsOf = (issues: Issues): string[] => issues.map(({ id }) => id);

function editCall(issue: Issue, edit: GroupEdit): MutationCall {
  const args = { id: issue.id, ...edit };
  return issue.is_draft ? callToEdit(issue, [args]) : callOf(updateIssue, args);
}

/** What can be done to issues and drafts, wherever they are shown. The result is stable. */
export function useIssueActions(): IssueActions {
  const { slug, client, userId } = useSession();
  const { perform, submit } = usePerform();
  const navigate = useNavigate();

  return useMemo(() => {
    function keyOf(issue: Issue): string | undefined {
      const project = client.replica.get(Project, issue.project_id);
      return project && issue.sequence_id ? issueKey(project, issue) : undefined;
    }
    const nameOf = (issue: Issue): string =>
      keyOf(issue) ?? (issue.name ? `“${issue.name}”` : 'Untitled draft');
    const projects = absoluteUrl(`/${slug}/projects`);
    const urlOf = ({ id, project_id, is_draft }: IssueAddress): string =>
      `${projects}/${project_id}/${is_draft ? 'draft-issues' : `issues/${id}`}`;

    function announce(
      issues: Issues,
      callFor: (first: Issue) => MutationCall,
      outcome: string,
    ): boolean {
      const [first, second] = issues;
      if (!first) return false;
      const subject = second
        ? countOf(issues.length, first.is_draft ? 'draft' : 'issue')
        : nameOf(first);
      return perform(callFor(first), { label: `${subject} ${outcome}`, announce: true });
    }

    return {
      userId,
      nameOf,
      urlOf,
      haveField: (issues, field) =>
        issues.length === 0 ||
        isFieldOffered(
          client.replica,
          [...new Set(issues.map((issue) => issue.project_id))],
          field,
        ),
      customProperties(issues) {
        const projectOfType = new Map(issues.map((issue) => [issue.type_id, issue.project_id]));
        return [...projectOfType].flatMap(([typeId, projectId]) =>
          propertiesOf(client.replica, projectId, typeId).map((property) => {
            const type = client.replica.get(IssueType, property.issue_type);
            const whose = projectOfType.size > 1 ? ` (${type?.name})` : '';
            return { property, name: property.display_name + whose };
          }),
        );
      },
      open({ id, project_id, is_draft }) {
        if (is_draft) return openDraft(id);
        void navigate({ to: ISSUE_ROUTE, params: { slug, projectId: project_id, issueId: id } });
      },
      async copyLink(issue) {
        const key = keyOf(issue);
        const link = key ? absoluteUrl(`/${slug}/browse/${encodeURIComponent(key)}`) : urlOf(issue);
        await copyLink(link);
      },
      async copyBranchName(issue) {
        const key = keyOf(issue);
        if (!key)
          return void toast({
            kind: 'info',
            message: 'This issue gets its key once it has been synced',
          });
        const detail = branchNameOf(key, issue.name);
        if (await copyText(detail))
          toast({ kind: 'success', message: 'Branch name copied', detail });
        else toast({ kind: 'error', message: 'The branch name could not be copied', detail });
      },
      edit(issue, edit, outcome, isAnnounced) {
        perform(editCall(issue, edit), {
          label: `${nameOf(issue)} ${outcome}`,
          announce: isAnnounced,
        });
      },
      editAll(issues, editOf, outcome) {
        const edits = issues.map((issue) => ({ id: issue.id, ...editOf(issue) }));
        announce(issues, (first) => callToEdit(first, edits), outcome);
      },
      rename(issue, name) {
        submit(editCall(issue, { patch: { name } }), { label: `${nameOf(issue)} renamed` });
      },
      remove(given) {
        const issues = [given].flat();
        const callFor = (first: Issue): MutationCall =>
          issues.length > 1 || first.is_draft
            ? callToDelete(first, idsOf(issues))
            : callOf(deleteIssue, { id: first.id });
        return announce(issues, callFor, 'deleted');
      },
      archive(issues, archived) {
        const call = callOf(archiveIssues, { ids: idsOf(issues), archived });
        announce(issues, () => call, archived ? 'archived' : 'restored from the archive');
      },
      subscribe(issues, subscribed) {
        const call = callOf(subscribeToIssues, { ids: idsOf(issues), subscribed });
        announce(
          issues,
          () => call,
          subscribed ? 'added to your subscriptions' : 'removed from your subscriptions',
        );
      },
      transfer(issues, project_id) {
        const call = callOf(transferIssues, { ids: idsOf(issues), project_id });
        announce(issues, () => call, `moved to ${client.replica.get(Project, project_id)?.name}`);
      },
      publish(draft) {
        announce([draft], () => callOf(publishDraft, { id: draft.id, new_id: newId() }), 'created');
      },
    };
  }, [slug, client, userId, perform, submit, navigate]);
}
