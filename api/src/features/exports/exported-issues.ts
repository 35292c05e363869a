import {
  Activity,
  Attachment,
  Comment,
  compareByAge,
  Cycle,
  documentName,
  EstimatePoint,
  fileIdsIn,
  Issue,
  issueKey,
  IssueLink,
  IssueRelation,
  IssueType,
  kindOf,
  Label,
  Module,
  oldestFirst,
  Project,
  PropertyOption,
  Reaction,
  relationSeenFrom,
  State,
  Worklog,
  type Entity,
  type IssuePart,
  type IssueProperty,
} from '@slipway/shared-types';
import { referencesIn } from '@slipway/shared-types/editor';
import { EMPTY_HTML } from '../../core/documents/document-stores';
import type { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import type { ExportedIssue } from '../../integrations/importers/own/export-format';
import { mayReadFile, TextFile } from '../text-files/text-file';
import { groupOf, statusOf, type Names } from './export-names';
import { exportedChange, issuesNamedIn } from './exported-history';
import { portableHtml } from './portable-html';

export interface Exporting {
  services: Services;
  reader: Reader;
  names: Names;
  /** Those that a JSON file describes. */
  projectIds: string[];
  /** With history and reactions, which a table has no place for. */
  isWhole: boolean;
  /** The keys of the issues that the exported ones have named so far, by id. */
  named: Map<string, string>;
}

/** What some issues hold beside their rows. */
interface Surroundings {
  texts: Map<string, string>;
  partsOf<R extends IssuePart>(entity: Entity<R>, issueId: string): R[];
  relations: IssueRelation[];
  /** Of the issues that these name, if the asker may read them. */
  keys: Map<string, string>;
  files: Map<string, TextFile>;
}

function keyOf(names: Names, issue: Issue): string {
  return issueKey(names.get(Project, issue.project_id) ?? { identifier: '' }, issue);
}

async function surroundingsOf(
  { services, reader, names, isWhole }: Exporting,
  issues: Issue[],
): Promise<Surroundings> {
  const ids = { $in: issues.map(({ id }) => id) };
  const texts = await services.documents.htmlOf(issues.map(({ id }) => documentName(Issue, id)));
  const parts = new Map<string, IssuePart[]>();
  const kinds = [Comment, Attachment, IssueLink, Worklog, ...(isWhole ? [Reaction, Activity] : [])];
  for (const entity of kinds as Entity<IssuePart>[]) {
    const rows = await reader.find(entity, { issue_id: ids });
    for (const row of rows.sort((a, b) => oldestFirst(a, b) || compareByAge(a, b))) {
      const key = `${entity.name} ${row.issue_id}`;
      if (!parts.get(key)?.push(row)) parts.set(key, [row]);
    }
  }
  const partsOf = <R extends IssuePart>(entity: Entity<R>, issueId: string): R[] =>
    (parts.get(`${entity.name} ${issueId}`) ?? []) as R[];
  const relations = await reader.find(IssueRelation, {
    $or: [{ issue_id: ids }, { related_issue_id: ids }],
  });
  const html = [
    ...texts.values(),
    ...issues.flatMap(({ id }) => partsOf(Comment, id)).map((comment) => comment.comment_html),
  ];
  const pointers = names.properties().filter((property) => kindOf(property) === 'ISSUE');
  const named = await reader.getMany(Issue, [
    ...issues.flatMap((issue) => issue.parent_id ?? []),
    ...issues.flatMap((issue) => pointers.flatMap(({ id }) => issue.property_values[id] ?? [])),
    ...relations.flatMap((relation) => [relation.issue_id, relation.related_issue_id]),
    ...html.flatMap((text) => referencesIn(text, 'issue')),
    ...issues.flatMap(({ id }) => partsOf(Activity, id)).flatMap(issuesNamedIn),
  ]);
  const files = new Map<string, TextFile>();
  for (const file of await services.tables.getMany(
    TextFile,
    reader.workspaceId,
    html.flatMap(fileIdsIn),
  ))
    if (await mayReadFile(reader, file)) files.set(file.id, file);
  return {
    texts,
    partsOf,
    relations,
    keys: new Map(named.map((issue) => [issue.id, keyOf(names, issue)])),
    files,
  };
}

function fieldOf(
  names: Names,
  { keys }: Surroundings,
  property: IssueProperty,
  values: string[],
): ExportedIssue['fields'] {
  const { display_name: name, is_multi } = property;
  const [first = ''] = values;
  const options = names.each(PropertyOption, values).map((option) => option.name);
  switch (kindOf(property)) {
    case 'TEXT':
      return [{ name, kind: 'text', value: first }];
    case 'DATETIME':
      return [{ name, kind: 'date', value: first }];
    case 'DECIMAL':
      return [{ name, kind: 'number', value: Number(first) }];
    case 'BOOLEAN':
      return [{ name, kind: 'boolean', value: first === 'true' }];
    case 'USER':
      return [{ name, kind: 'people', value: names.people(values) }];
    case 'ISSUE':
      return [{ name, kind: 'issues', value: values.flatMap((id) => keys.get(id) ?? []) }];
    case 'OPTION':
      return is_multi
        ? [{ name, kind: 'options', value: options }]
        : options.slice(0, 1).map((value) => ({ name, kind: 'option', value }));
  }
}

function exported({ names }: Exporting, around: Surroundings, issue: Issue): ExportedIssue {
  const {
    id,
    name,
    priority,
    start_date,
    target_date,
    created_at,
    updated_at,
    completed_at,
    archived_at,
  } = issue;
  const { keys, partsOf, files } = around;
  const state = names.get(State, issue.state_id);
  const description = around.texts.get(documentName(Issue, id)) ?? EMPTY_HTML;
  const comments = partsOf(Comment, id);
  const shown = new Set(
    [description, ...comments.map((comment) => comment.comment_html)].flatMap(fileIdsIn),
  );
  const portable = (html: string): string => portableHtml(html, names, keys);
  const authored = (
    row: IssuePart,
    authorId: string,
  ): Pick<ExportedIssue, 'id' | 'author' | 'created_at'> => ({
    id: row.id,
    author: names.person(authorId),
    created_at: row.created_at,
  });
  const reactionsTo = (commentId: string | null): ExportedIssue['reactions'] =>
    partsOf(Reaction, id)
      .filter((row) => row.comment_id === commentId)
      .flatMap(({ reaction: emoji, actor, created_at: at }) =>
        names.people([actor]).map((author) => ({ emoji, author, created_at: at })),
      );
  return {
    id,
    key: keyOf(names, issue),
    number: issue.sequence_id,
    project: names.get(Project, issue.project_id)?.name ?? '',
    name,
    description_html: description === EMPTY_HTML ? '' : portable(description),
    status: state ? statusOf(state) : null,
    priority,
    type: names.get(IssueType, issue.type_id)?.name ?? null,
    estimate: names.get(EstimatePoint, issue.estimate_point)?.value ?? null,
    labels: names.each(Label, issue.label_ids).map((label) => label.name),
    author: names.person(issue.created_by),
    editor: names.person(issue.updated_by),
    assignees: names.people(issue.assignee_ids),
    subscribers: names.people(issue.subscriber_ids),
    parent: keys.get(issue.parent_id ?? '') ?? null,
    cycles: names.each(Cycle, [issue.cycle_id]).map(groupOf),
    modules: names.each(Module, issue.module_ids).map(groupOf),
    sort_order: issue.sort_order,
    start_date,
    target_date,
    created_at,
    updated_at,
    completed_at,
    archived_at,
    fields: names.properties().flatMap((property) => {
      const values =
        property.issue_type === issue.type_id ? issue.property_values[property.id] : undefined;
      return values?.length ? fieldOf(names, around, property, values) : [];
    }),
    reactions: reactionsTo(null),
    comments: comments.map((row) => ({
      ...authored(row, row.actor),
      html: portable(row.comment_html),
      updated_at: row.edited_at,
      reactions: reactionsTo(row.id),
    })),
    attachments: [
      ...partsOf(Attachment, id).map((row) => ({
        ...authored(row, row.created_by),
        name: row.name,
        size: row.size,
        content_type: row.type,
        url: null,
      })),
      ...[...shown]
        .flatMap((fileId) => files.get(fileId) ?? [])
        .map((file) => ({
          id: file.id,
          author: null,
          created_at: null,
          name: file.name,
          size: file.size,
          content_type: file.type,
          url: null,
          is_embedded: true,
        })),
    ],
    links: partsOf(IssueLink, id).map((row) => ({
      url: row.url,
      title: row.title,
      author: names.person(row.created_by),
      created_at: row.created_at,
    })),
    relations: around.relations
      .filter((relation) => relation.issue_id === id || relation.related_issue_id === id)
      .map((relation) => relationSeenFrom(relation, id))
      .flatMap(({ relation_type: type, issue_id }) =>
        keys.has(issue_id) ? { type, issue: keys.get(issue_id) ?? '' } : [],
      )
      .sort((a, b) =>
        `${a.type} ${a.issue}`.localeCompare(`${b.type} ${b.issue}`, 'en', { numeric: true }),
      ),
    worklogs: partsOf(Worklog, id).map((row) => ({
      ...authored(row, row.logged_by),
      seconds: row.duration * 60,
      description: row.description,
    })),
    history: partsOf(Activity, id).map((entry) => exportedChange(names, keys, entry)),
  };
}

/** Some issues with all that they hold, in the order given, without what the asker may not read. */
export async function exportedIssues(
  exporting: Exporting,
  ids: string[],
): Promise<ExportedIssue[]> {
  const issues = await exporting.reader.getMany(Issue, ids);
  const around = await surroundingsOf(exporting, issues);
  for (const [id, key] of around.keys) exporting.named.set(id, key);
  return issues.map((issue) => exported(exporting, around, issue));
}
