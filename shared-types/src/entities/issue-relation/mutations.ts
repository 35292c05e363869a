import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, someIds } from '../../fields';
import { invalidField, notFound, Refusal } from '../../refusal';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue, issueKey } from '../issue/issue';
import { Project } from '../project/project';
import { inProjectsOf } from '../project/project-policy';
import { chainBetween, isDependency, type Dependency } from './dependencies';
import { IssueRelation, RELATION_TYPES, relationType, storedRelation } from './issue-relation';

/** Reads as a sentence: this issue, is blocked by, those issues. */
const relations = z.strictObject({ issue_id: id, relation_type: relationType, issue_ids: someIds });
type Relations = z.infer<typeof relations>;

function editsBothEnds(tx: Transaction, { issue_id, issue_ids }: Relations): void {
  inProjectsOf(Issue, can.editProjectWork)(tx, { ids: [issue_id, ...issue_ids] });
}

/** How many links of a longer loop its refusal names. */
const NAMED_LINKS = 12;

function nameOf(tx: Transaction, issueId: string): string {
  const issue = tx.get(Issue, issueId);
  if (!issue) return 'a deleted issue';
  return issue.sequence_id
    ? issueKey(tx.read(Project, issue.project_id), issue)
    : `“${issue.name}”`;
}

function contradiction(tx: Transaction, standing: IssueRelation): Refusal {
  const [first, second] = [standing.issue_id, standing.related_issue_id].map((end) =>
    nameOf(tx, end),
  );
  const { verb } = RELATION_TYPES[standing.relation_type];
  const sentence = `${first} already ${verb} ${second}, so it cannot also be the other way round.`;
  return new Refusal('conflict', sentence);
}

/** Only what the actor may read counts: a refusal would tell of the rest. */
function refuseLoop(tx: Transaction, added: Dependency): void {
  const readable = (dependency: Dependency): boolean => tx.mayRead(IssueRelation, dependency);
  const chain = chainBetween(tx, added.related_issue_id, added.issue_id, readable);
  if (!chain) return;
  const loop = [added, ...chain];
  const links = loop
    .slice(0, NAMED_LINKS)
    .map(
      (link) => `${RELATION_TYPES[link.relation_type].verb} ${nameOf(tx, link.related_issue_id)}`,
    );
  const first = nameOf(tx, added.issue_id);
  const rest = loop.length > NAMED_LINKS ? `, and so on back to ${first}` : '';
  throw new Refusal(
    'conflict',
    `That would make a loop: ${first} ${links.join(', which ')}${rest}.`,
  );
}

/** The same arguments, with only the issues whose relation the mutation changed. */
function changedOnly(done: Layer, args: Relations): Relations[] {
  const issue_ids = args.issue_ids.filter((otherId) =>
    done.changeOf(IssueRelation, storedRelation(args.issue_id, args.relation_type, otherId).id),
  );
  return issue_ids.length > 0 ? [{ ...args, issue_ids }] : [];
}

export const relateIssues = defineMutation({
  name: 'issue_relation.create',
  args: relations,
  policy: editsBothEnds,
  needs: ({ relation_type }) =>
    !['relates_to', 'duplicate'].includes(relation_type) && 'TIMELINE_DEPENDENCY',
  run(tx, { issue_id, relation_type, issue_ids }) {
    if (issue_ids.includes(issue_id)) {
      throw invalidField('issues', 'An issue cannot be related to itself.');
    }
    for (const otherId of issue_ids) {
      const wanted = storedRelation(issue_id, relation_type, otherId);
      const standing = tx.get(IssueRelation, wanted.id);
      if (standing && standing.issue_id !== wanted.issue_id) throw contradiction(tx, standing);
      if (standing) continue;
      const added = tx.create(IssueRelation, {
        ...wanted,
        project_id: tx.read(Issue, wanted.issue_id).project_id,
        related_project_id: tx.read(Issue, wanted.related_issue_id).project_id,
      });
      if (isDependency(added)) refuseLoop(tx, added);
    }
  },
  undo: (done, args): MutationCall[] =>
    changedOnly(done, args).map((added) => callOf(unrelateIssues, added)),
});

export const unrelateIssues = defineMutation({
  name: 'issue_relation.delete',
  args: relations,
  policy: editsBothEnds,
  run(tx, { issue_id, relation_type, issue_ids }) {
    const standing = issue_ids
      .map((otherId) => storedRelation(issue_id, relation_type, otherId))
      .filter((named) => tx.get(IssueRelation, named.id)?.issue_id === named.issue_id);
    if (standing.length === 0) throw notFound(IssueRelation.noun);
    for (const relation of standing) tx.remove(IssueRelation, relation.id);
  },
  undo: (done, args): MutationCall[] =>
    changedOnly(done, args).map((removed) => callOf(relateIssues, removed)),
});
