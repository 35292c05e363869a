import { z } from 'zod';
import { shorten } from '../excerpt';
import type { JsonEntry } from '../json/json-entries';
import { listOf, readEntry, text } from '../json/json-values';
import { markdownToHtml } from '../markdown/markdown-to-html';
import type { SourcePerson } from '../source';
import type { DraftStatus, FileKnowledge, FileReader, IssueDraft } from './file-format';
import { missingComments } from './missing-comments';
import { hashOf } from './stable-ids';

/** The REST API writes `created_at` and `user`, and `gh issue list` writes `createdAt` and `author`. */
function eitherSpelling<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((value) => {
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).map(([key, member]) => [
      key === 'author' ? 'user' : key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      member,
    ]);
    return Object.fromEntries(entries);
  }, z.object(shape));
}

const user = z.object({ login: text, name: text, email: text }).nullish();
const comment = eitherSpelling({ id: text, user, body: text, created_at: text, updated_at: text });
const issueSchema = eitherSpelling({
  number: text,
  title: text,
  body: text,
  url: text,
  html_url: text,
  state: text,
  state_reason: text,
  user,
  assignee: user,
  assignees: listOf(user),
  labels: listOf(
    z.union([
      z.string().transform((name) => ({ name, color: '' })),
      z.object({ name: text, color: text }),
    ]),
  ),
  milestone: eitherSpelling({ title: text, description: text, due_on: text }).nullish(),
  type: z.object({ name: text }).nullish(),
  /** The comments, or only their number. */
  comments: z.union([z.string().transform(Number), listOf(comment)]).default([]),
  created_at: text,
  updated_at: text,
  closed_at: text,
  parent_issue_url: text,
  pull_request: z.unknown().optional(),
  head_ref_name: text,
  head: z.unknown().optional(),
});
type Issue = z.infer<typeof issueSchema>;

const ADDRESS = /^https?:\/\/[^/]+\/(?:(?:api\/v3\/)?repos\/)?([^/]+\/[^/]+)\/issues\/(\d+)\/?$/;
const NO_COMMENTS = 'GitHub’s list of issues only counts comments.';

export function githubJson(entries: () => AsyncIterable<JsonEntry>): FileReader {
  return {
    format: 'github_json',
    idPrefix: 'github:',
    async *drafts(notes) {
      let position = 0;
      let missing = 0;
      for await (const { value } of entries()) {
        const place = `entry ${(position += 1)}`;
        const issue = readEntry(issueSchema, value, place);
        if (isPullRequest(issue)) {
          const name = `#${issue.number} ${shorten(issue.title.trim(), 80)}`;
          notes?.skip(name, 'It is a pull request, not an issue.');
          continue;
        }
        for (const { name, color } of issue.labels) {
          if (/^[\da-f]{6}$/i.test(color)) notes?.labelColor(name, `#${color.toLowerCase()}`);
        }
        if (typeof issue.comments === 'number') missing += issue.comments || 0;
        yield translate(issue, place);
      }
      if (missing === 0) return;
      notes?.warn(
        'comments are missing',
        `The file counts comments (${missing}) but does not hold their text. To bring them along, ` +
          'export with "gh issue list --json" and include the field "comments".',
      );
    },
  };
}

function isPullRequest(issue: Issue): boolean {
  const hasBranch = Boolean(issue.pull_request || issue.head || issue.head_ref_name);
  return hasBranch || /\/pulls?\/\d+$/.test(issue.html_url || issue.url);
}

/** owner/repository#7 */
function idAt(address: string): string | undefined {
  const [, repository, number] = ADDRESS.exec(address) ?? [];
  return repository && `${repository.toLowerCase()}#${number}`;
}

function peopleOf(users: Issue['user'][]): SourcePerson[] {
  return users.flatMap((account) =>
    account?.login
      ? {
          id: account.login.toLowerCase(),
          name: account.name || account.login,
          email: account.email || null,
        }
      : [],
  );
}

function statusOf({ state, state_reason: reason, closed_at }: Issue): DraftStatus {
  if (state ? /^open/i.test(state) : !closed_at) return { name: 'Open', declared: 'unstarted' };
  if (/not.planned/i.test(reason)) return { name: 'Not planned', declared: 'cancelled' };
  if (/duplicate/i.test(reason)) return { name: 'Duplicate', declared: 'cancelled' };
  return { name: 'Closed', declared: 'completed' };
}

function translate(issue: Issue, place: string): IssueDraft {
  const address = issue.html_url || issue.url;
  const repository = idAt(address)?.split('#')[0] ?? '';
  const comments = typeof issue.comments === 'number' ? [] : issue.comments;
  const assignees = peopleOf(issue.assignees.length > 0 ? issue.assignees : [issue.assignee]);
  const convert = (markdown: string, file: FileKnowledge): string =>
    markdownToHtml(markdown, {
      personNamed: (handle) => file.person(handle.toLowerCase()),
      issueAt: (link) => idAt(link) && `github:${idAt(link)}`,
      issueNumbered: (number) => ({
        reference: `github:${repository}#${number}`,
        address: repository && address.replace(/\d+\/?$/, String(number)),
      }),
    });
  return {
    place,
    id: issue.number && `${repository}#${issue.number}`,
    number: Number(issue.number),
    title: issue.title,
    status: statusOf(issue),
    labels: issue.labels.map(({ name }) => name),
    dates: { created: issue.created_at, updated: issue.updated_at, completed: issue.closed_at },
    people: [...assignees, ...peopleOf([issue.user, ...comments.map((each) => each.user)])],
    parent: idAt(issue.parent_issue_url) ?? '',
    details: (file) => ({
      description_html: convert(issue.body, file),
      author: peopleOf([issue.user])[0] ?? null,
      assignees,
      type: issue.type?.name || null,
      modules: (issue.milestone?.title ? [issue.milestone] : []).map((milestone) => ({
        name: milestone.title,
        description: milestone.description,
        // The time of a milestone's date is arbitrary.
        end_date: file.day(milestone.due_on.slice(0, 10)),
      })),
      comments: comments.map((each) => ({
        id: each.id || hashOf(each.created_at + each.body),
        author: peopleOf([each.user])[0] ?? null,
        html: convert(each.body, file),
        created_at: file.instant(each.created_at),
        updated_at: file.instant(each.updated_at),
      })),
      skips: missingComments(
        issue.title,
        typeof issue.comments === 'number' ? issue.comments : 0,
        NO_COMMENTS,
      ),
    }),
  };
}
