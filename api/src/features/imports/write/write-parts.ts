import { Attachment, Comment, type IssuePart } from '@slipway/shared-types';
import { StoredFile } from '../../attachments/stored-file';
import type { Step } from '../import-step';
import { Receipt } from '../receipts';
import type { Part } from './translate-parts';

function createPart(step: Step, issue_id: string, part: Part, at: string): void {
  const { tx, job } = step;
  const { kind, name, entity, receipt_id, row_id, author_id, content, version, remark } = part;
  const stamps = { created_at: at, updated_at: at, created_by: author_id, updated_by: author_id };
  const row = { ...content, ...stamps, id: row_id, project_id: job.project_id, issue_id };
  if (!part.is_embedded && !tx.get(entity, row_id)) tx.create(entity, row);
  const file = entity === Attachment && tx.get(StoredFile, row_id);
  if (file) {
    const status = part.is_embedded ? 'released' : 'attached';
    tx.update(StoredFile, file, { size: Number(content['size']), status });
  }
  step.receive(entity, receipt_id, { row_id, stamp: at, given: { version } });
  step.count(kind, 'imported');
  if (remark) step.note({ outcome: 'changed', kind, name, reason: remark });
}

/** A part that is unchanged here follows its source. One that was edited or deleted here stays so. */
function refreshPart(step: Step, part: Part, receipt: Receipt, row: IssuePart | undefined): void {
  const { kind, name, entity, content, version } = part;
  step.count(kind, 'existing');
  if (part.is_embedded) return;
  if (!row)
    return step.note({
      outcome: 'kept',
      kind,
      name,
      reason: 'It was deleted here, and stays deleted.',
    });
  if (row.updated_at !== receipt.stamp)
    return step.note({
      outcome: 'kept',
      kind,
      name,
      reason: 'It was edited here, and the edit is kept.',
    });
  if (version === (receipt.given?.['version'] ?? undefined)) return;
  step.tx.put(entity, { ...row, ...content });
  step.tx.update(Receipt, receipt, { given: { version } });
}

/**
 * `fallbackTime` dates the parts that the source gives no date for. Comments are shown by age and
 * many sources know only the minute, so those of one time are set a millisecond apart, in order.
 */
export function writeParts(step: Step, issueId: string, parts: Part[], fallbackTime: string): void {
  const commentsAt = new Map<string, number>();
  for (const part of parts) {
    const given = part.created_at ?? fallbackTime;
    let offset = 0;
    if (part.kind === 'comments') {
      offset = commentsAt.get(given) ?? 0;
      commentsAt.set(given, offset + 1);
    }
    const receipt = step.tx.get(Receipt, part.receipt_id);
    const row = step.tx.get(part.entity, part.row_id);
    const commentId = part.content['comment_id'];
    // A reaction to a comment that has been deleted here.
    if (typeof commentId === 'string' && !step.tx.get(Comment, commentId))
      step.count(part.kind, 'existing');
    else if (receipt) refreshPart(step, part, receipt, row);
    else createPart(step, issueId, part, new Date(Date.parse(given) + offset).toISOString());
  }
}
