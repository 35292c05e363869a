import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Attachment,
  Comment,
  derivedId,
  IssueLink,
  issueLinkFields,
  LIMITS,
  Reaction,
  reactionId,
  Worklog,
  type Entity,
  type ImportedKind,
  type ImportNote,
  type IssuePart,
} from '@slipway/shared-types';
import { mentionsIn } from '@slipway/shared-types/editor';
import { shorten } from '../../../integrations/importers/excerpt';
import type {
  SourceComment,
  SourceIssue,
  SourceLink,
  SourcePerson,
  SourceReaction,
  SourceWorklog,
} from '../../../integrations/importers/source';
import { cleanAnyText } from '../../comments/clean-comment';
import { titleOf } from '../read/source-keys';
import { fingerprint } from '../receipts';
import { versionOf } from './resolve-marks';
import type { FetchedFile } from './store-files';
import { instantOf, type Push } from './translate-fields';

/** A comment, attachment, link, worklog or reaction, ready to be written. */
export interface Part {
  kind: ImportedKind;
  /** As the report names it. */
  name: string;
  receipt_id: string;
  entity: Entity<IssuePart>;
  row_id: string;
  author_id: string;
  created_at: string | null;
  content: Record<string, unknown>;
  /** Changes when the source's content does. */
  version?: string;
  /** Said in the report when the part is created. */
  remark?: string;
  /** Only a text shows it, so it has a receipt and no row. */
  is_embedded?: boolean;
}

/** Translates the parts of one issue, and gathers the reasons for those that are left out. */
export class PartTranslator {
  private readonly parts: Part[] = [];
  private readonly title: string;

  constructor(
    private readonly push: Push,
    private readonly issueId: string,
    private readonly issue: SourceIssue,
    private readonly notes: ImportNote[],
  ) {
    this.title = titleOf(issue);
  }

  async translate(files: FetchedFile[], resolve: (html: string) => string): Promise<Part[]> {
    const { comments = [], links = [], worklogs = [] } = this.issue;
    for (const comment of comments) {
      this.addComment(comment, resolve(comment.html));
      await nextTurn();
    }
    this.addReactions(this.issue.reactions, null);
    for (const file of files) this.addFile(file);
    for (const link of links) this.addLink(link);
    for (const worklog of worklogs) this.addWorklog(worklog);
    return this.parts;
  }

  private start(
    kind: ImportedKind,
    key: string,
    name: string,
    { author, created_at }: { author?: SourcePerson | null; created_at?: string | null },
  ): Omit<Part, 'entity' | 'content'> {
    const { terms, job } = this.push;
    const id = derivedId(this.issueId, kind, key);
    return {
      kind,
      name: `${this.title}: ${name}`,
      receipt_id: id,
      row_id: id,
      author_id: (author && terms.vocabulary.idOf('people', author.id)) ?? job.initiator_id,
      created_at: instantOf(created_at),
    };
  }

  private skip({ kind, name }: Pick<Part, 'kind' | 'name'>, reason: string): void {
    this.notes.push({ outcome: 'skipped', kind, name, reason });
  }

  private addComment(comment: SourceComment, given: string): void {
    const name = comment.author ? `comment by ${comment.author.name}` : 'a comment';
    const part = this.start('comments', comment.id, name, comment);
    const tooLong = `It is longer than the ${LIMITS.commentBytes / 1024} KB that a comment can be.`;
    const skip = (reason: string): void => {
      this.skip(part, reason);
      for (const { emoji } of comment.reactions ?? [])
        this.skip(
          { kind: 'reactions', name: `${part.name}: ${emoji}` },
          'Its comment was skipped.',
        );
    };
    if (given.length > 4 * LIMITS.commentBytes) return skip(tooLong);
    const { html, plain } = cleanAnyText(given);
    if (!plain) return skip('It is empty.');
    if (Buffer.byteLength(html) > LIMITS.commentBytes) return skip(tooLong);
    const edited = instantOf(comment.updated_at);
    const content = {
      actor: part.author_id,
      comment_html: html,
      comment_stripped: plain,
      mention_ids: mentionsIn(html),
      edited_at: edited === part.created_at ? null : edited,
    };
    const version = versionOf(comment.html, this.push.survey);
    this.parts.push({ ...part, entity: Comment, content, version });
    this.addReactions(comment.reactions, part.row_id);
  }

  private addReactions(reactions: SourceReaction[] = [], comment_id: string | null): void {
    for (const given of reactions) {
      const { emoji: reaction, author } = given;
      const key = JSON.stringify([comment_id, author.id, reaction]);
      const part = this.start('reactions', key, `reaction by ${author.name}`, given);
      const actor = part.author_id;
      this.parts.push({
        ...part,
        row_id: reactionId({ issue_id: this.issueId, comment_id }, actor, reaction),
        entity: Reaction,
        content: { comment_id, actor, reaction },
      });
    }
  }

  private addFile({
    source,
    receipt_id,
    row_id,
    outcome,
    reason,
    name,
    type,
    size,
  }: FetchedFile): void {
    const part = { ...this.start('attachments', source.id, name, source), receipt_id, row_id };
    if (reason) return this.skip(part, reason);
    if (outcome !== 'linked') {
      const { is_embedded } = source;
      return void this.parts.push({
        ...part,
        entity: Attachment,
        content: { name, type, size },
        is_embedded,
      });
    }
    const url = issueLinkFields.url.safeParse(source.url ?? '').data;
    if (!url) return this.skip(part, 'The source holds neither the file nor its address.');
    const remark = source.is_external
      ? 'It is hosted elsewhere, so the issue links to it.'
      : 'An export holds only the address of a file, so the issue links to it.';
    // Under a receipt of its own, so that a live import can still bring the file itself.
    const asLink = this.start('attachments', source.id, name, source);
    this.parts.push({ ...asLink, entity: IssueLink, content: { url, title: name }, remark });
  }

  private addLink(link: SourceLink): void {
    const part = this.start('links', link.url, link.url, link);
    const url = issueLinkFields.url.safeParse(link.url).data;
    if (!url) return this.skip(part, 'It is no http or https address.');
    const title = shorten(link.title?.trim() ?? '', LIMITS.name);
    this.parts.push({ ...part, entity: IssueLink, content: { url, title } });
  }

  private addWorklog(worklog: SourceWorklog): void {
    const name = worklog.author ? `time logged by ${worklog.author.name}` : 'logged time';
    const part = this.start('worklogs', worklog.id, name, worklog);
    if (!(worklog.seconds > 0)) return this.skip(part, 'It records no time.');
    const duration = Math.max(1, Math.round(worklog.seconds / 60));
    if (duration > LIMITS.worklogMinutes)
      return this.skip(
        part,
        `It is longer than the ${LIMITS.worklogMinutes / 60} hours that a worklog can be.`,
      );
    const description = shorten(worklog.description ?? '', LIMITS.summary);
    const content = { logged_by: part.author_id, duration, description };
    this.parts.push({
      ...part,
      entity: Worklog,
      content,
      version: fingerprint(`${duration} ${description}`),
    });
  }
}
