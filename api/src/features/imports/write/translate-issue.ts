import { growthOf, htmlExcess, LIMITS, type ImportNote } from '@slipway/shared-types';
import { asPlainParagraph } from '../../../core/documents/html-conversion';
import type { SourceIssue } from '../../../integrations/importers/source';
import { titleOf } from '../read/source-keys';
import { resolveMarks, versionOf, type MarkTargets } from './resolve-marks';
import { fetchFiles, type FetchedFile } from './store-files';
import {
  idsOfPeople,
  instantOf,
  translateFields,
  type GivenFields,
  type Push,
} from './translate-fields';
import { translateHistory, type PastChange } from './translate-history';
import { PartTranslator, type Part } from './translate-parts';

/** An issue in the project's terms, with all slow work done, so that writing it holds nobody up. */
export interface Translated {
  id: string;
  title: string;
  key?: string;
  /** 0 for the next free number. */
  sequence_id: number;
  /** The number that it had, if that is taken. */
  lost_number?: number;
  /** It is the export of an issue of this very project. */
  is_own: boolean;
  fields: GivenFields;
  html: string;
  /** Changes when the source's description does. */
  version: string;
  /** Of an issue that is here: what has become of its description. */
  description?: 'replaced' | 'kept';
  author_id: string;
  editor_id?: string;
  /** In the source's manual order. */
  sort_order?: number;
  history: PastChange[];
  subscriber_ids: string[];
  created_at: string | null;
  updated_at: string | null;
  completed_at: string | null;
  parts: Part[];
  notes: ImportNote[];
}

function targetsOf({ survey, terms }: Push, files: FetchedFile[]): MarkTargets {
  return {
    person(sourceId) {
      const name = survey.people.get(sourceId)?.name;
      return name === undefined
        ? undefined
        : { id: terms.vocabulary.idOf('people', sourceId), name };
    },
    issue: (ref) => survey.issueIds.get(ref),
    file(ref) {
      const file =
        files.find(({ source }) => source.id === ref) ??
        files.findLast(({ source }) => source.name === ref);
      return file && { path: file.path, url: file.source.url, name: file.name };
    },
  };
}

export async function translateIssue(
  push: Push,
  issue: SourceIssue,
  place: Pick<Translated, 'id' | 'sequence_id' | 'lost_number'>,
): Promise<Translated> {
  const notes: ImportNote[] = [];
  const title = titleOf(issue);
  const files = await fetchFiles(push, push.pulled, place.id, issue);
  const targets = targetsOf(push, files);
  const resolve = (html: string): string => resolveMarks(html, targets);
  let html = resolve(issue.description_html);
  const excess = htmlExcess(html);
  if (Buffer.byteLength(html) + growthOf(html) > LIMITS.documentBytes) {
    html = asPlainParagraph(html.slice(0, LIMITS.documentBytes / 8));
    const reason = 'Its description was too long, so only the start was kept, as plain text.';
    notes.push({ outcome: 'changed', kind: 'issues', name: title, reason });
  } else if (excess) {
    html = asPlainParagraph(html);
    const reason = `A description ${excess}, so this one was kept as plain text.`;
    notes.push({ outcome: 'changed', kind: 'issues', name: title, reason });
  }
  return {
    ...place,
    title,
    key: issue.key ?? undefined,
    is_own: push.survey.originOf(issue.external_id) !== undefined,
    fields: translateFields(push, issue, notes),
    html,
    version: issue.description_html && versionOf(issue.description_html, push.survey),
    author_id: idsOfPeople(push, issue.author ? [issue.author] : [])[0] ?? push.job.initiator_id,
    editor_id: idsOfPeople(push, issue.editor ? [issue.editor] : [])[0],
    sort_order: issue.sort_order,
    history: translateHistory(push, issue),
    subscriber_ids: idsOfPeople(push, issue.subscribers ?? issue.assignees ?? []),
    created_at: instantOf(issue.created_at),
    updated_at: instantOf(issue.updated_at),
    completed_at: instantOf(issue.completed_at),
    parts: await new PartTranslator(push, place.id, issue, notes).translate(files, resolve),
    notes,
  };
}
