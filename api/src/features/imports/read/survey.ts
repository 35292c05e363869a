import { derivedId, kindOf, type ImportedKind, type PropertyKind } from '@slipway/shared-types';
import type {
  ExportedLabel,
  ExportedProperty,
  ExportedType,
  IssueElsewhere,
} from '../../../integrations/importers/own/export-format';
import {
  SourceError,
  type SourceCatalog,
  type SourceGroup,
  type SourceIssue,
  type SourcePerson,
  type SourceRelation,
  type SourceSkip,
  type SourceStatus,
} from '../../../integrations/importers/source';
import type { Run } from '../import-step';
import type { Pulled } from './pull-source';
import {
  estimateOf,
  fieldKeyOf,
  keyOf,
  keyOfName,
  nameFrom,
  PROPERTY_KINDS,
  propertyKeyOf,
  titleOf,
  typeKeyOf,
} from './source-keys';

const MOST = {
  statuses: 200,
  labels: 5000,
  cycles: 2000,
  modules: 2000,
  types: 200,
  people: 20_000,
};
const HIGHEST_NUMBER = 999_999_999;

export interface SurveyedField {
  type: string;
  name: string;
  kind: PropertyKind;
  is_multi: boolean;
  is_long: boolean;
  options: Map<string, string>;
  details?: ExportedProperty;
}

/** A parent or a relation. Both ends must exist first, so ties are written after all issues. */
export interface Tie {
  issue_id: string;
  title: string;
  type: SourceRelation['type'] | 'parent';
  /** As the source names it. */
  other: string;
}

export function demandWithinLimit(noun: keyof typeof MOST, count: number): void {
  if (count <= MOST[noun]) return;
  throw new SourceError(`There are ${count} ${noun}; an import can bring at most ${MOST[noun]}.`);
}

export function usableNumber(number: number | null): number | null {
  return number && Number.isInteger(number) && number > 0 && number <= HIGHEST_NUMBER
    ? number
    : null;
}

/** The id that an issue of a source gets in a project. */
export function importedId(projectId: string, externalId: string): string {
  return derivedId('import', projectId, externalId);
}

/** What one pass over a source finds: all that its issues refer to, and how much there is. */
export class Survey {
  total = 0;
  highestNumber = 0;
  estimateType: SourceCatalog['estimate_type'];
  estimateSystem: SourceCatalog['estimates'];
  lowestRank: number | undefined;
  hasDistinctPlans = false;
  /** Some of the issues are the export of this very project's. */
  isHome = false;
  readonly statuses = new Map<string, SourceStatus & { issues: number }>();
  readonly labels = new Map<string, string>();
  readonly labelColors = new Map<string, string>();
  readonly labelDetails = new Map<string, ExportedLabel>();
  readonly people = new Map<string, SourcePerson>();
  readonly cycles = new Map<string, SourceGroup>();
  readonly modules = new Map<string, SourceGroup>();
  readonly types = new Map<string, string>();
  readonly typeDetails = new Map<string, ExportedType>();
  readonly fields = new Map<string, SurveyedField>();
  /** How many issues have each. */
  readonly estimates = new Map<string, number>();
  /** By `external_id` and by `key`. */
  readonly issueIds = new Map<string, string>();
  readonly elsewhere: IssueElsewhere[] = [];
  /** The keys in `issueIds` of issues that another import brings, or has brought. */
  readonly foreignKeys = new Set<string>();
  readonly ties: Tie[] = [];
  readonly parts: Partial<Record<ImportedKind, number>> = {};
  readonly skips: SourceSkip[] = [];
  readonly warnings = new Set<string>();

  /** `present` has the ids of the project's issues, for an export that returns to where it was made. */
  constructor(
    private readonly projectId: string,
    private readonly present: ReadonlySet<string>,
  ) {}

  /** The id of the issue here that this one is the export of. */
  originOf(externalId: string): string | undefined {
    const id = /^slipway:(.+)$/.exec(externalId)?.[1];
    return id && this.present.has(id) ? id : undefined;
  }

  idOf(externalId: string): string {
    return this.originOf(externalId) ?? importedId(this.projectId, externalId);
  }

  addCatalog(catalog: SourceCatalog): void {
    for (const status of catalog.statuses ?? []) this.addStatus(status, 0);
    for (const label of catalog.labels ?? []) this.addLabel(label);
    for (const [label, color] of Object.entries(catalog.label_colors ?? {}))
      this.labelColors.set(keyOfName(label), color);
    for (const person of catalog.people ?? []) this.addPerson(person);
    this.addGroups(catalog);
    for (const skip of catalog.skips ?? []) this.skips.push(skip);
    for (const warning of catalog.warnings ?? []) this.warnings.add(warning);
    this.estimateType ??= catalog.estimate_type;
    this.estimateSystem ??= catalog.estimates;
    this.hasDistinctPlans ||= catalog.has_distinct_plans ?? false;
    for (const { value } of catalog.estimates?.points ?? []) this.estimates.set(value, 0);
    for (const label of catalog.label_details ?? [])
      this.labelDetails.set(keyOfName(label.name), label);
    for (const type of catalog.types ?? []) this.addType(type);
    for (const issue of catalog.elsewhere ?? []) this.elsewhere.push(issue);
  }

  addIssue(issue: SourceIssue): void {
    const issue_id = this.idOf(issue.external_id);
    this.total += 1;
    this.isHome ||= this.originOf(issue.external_id) !== undefined;
    if (issue.sort_order !== undefined)
      this.lowestRank = Math.min(this.lowestRank ?? Infinity, issue.sort_order);
    this.highestNumber = Math.max(this.highestNumber, usableNumber(issue.number) ?? 0);
    this.issueIds.set(issue.external_id, issue_id);
    if (issue.key && !this.issueIds.has(issue.key)) this.issueIds.set(issue.key, issue_id);
    if (issue.status) this.addStatus(issue.status, 1);
    for (const label of issue.labels) this.addLabel(label);
    this.addGroups(issue);
    if (issue.type?.trim()) this.types.set(typeKeyOf(issue), nameFrom(issue.type));
    const estimate = estimateOf(issue);
    if (estimate) this.estimates.set(estimate, (this.estimates.get(estimate) ?? 0) + 1);
    this.addFields(issue);
    this.addParts(issue);

    const { parent, relations = [] } = issue;
    if (parent) this.ties.push({ issue_id, title: titleOf(issue), type: 'parent', other: parent });
    for (const { type, issue: other } of relations)
      this.ties.push({ issue_id, title: titleOf(issue), type, other });
  }

  private addParts(issue: SourceIssue): void {
    const { comments = [], attachments = [], links = [], worklogs = [], skips = [] } = issue;
    const tally = (kind: ImportedKind, amount: number): void => {
      if (amount > 0) this.parts[kind] = (this.parts[kind] ?? 0) + amount;
    };
    const reactions = [issue, ...comments].flatMap((holder) => holder.reactions ?? []);
    const { history = [] } = issue;
    tally('reactions', reactions.length);
    tally('history', history.length);
    tally('comments', comments.length);
    tally('attachments', attachments.length);
    tally('links', links.length);
    tally('worklogs', worklogs.length);
    tally('estimates', estimateOf(issue) ? 1 : 0);
    for (const { kind, name, reason } of skips)
      this.skips.push({ kind, name: `${titleOf(issue)}: ${name}`, reason });
    for (const { author } of [issue, ...comments, ...attachments, ...worklogs])
      this.addPerson(author);
    for (const { author } of [...links, ...reactions, ...history]) this.addPerson(author);
    for (const subject of [issue.editor, ...history.flatMap(({ from, to }) => [from, to])])
      if (typeof subject !== 'string') this.addPerson(subject);
    for (const person of [...(issue.assignees ?? []), ...(issue.subscribers ?? [])])
      this.addPerson(person);
  }

  private addType(type: ExportedType): void {
    const key = keyOfName(type.name);
    this.types.set(key, nameFrom(type.name));
    this.typeDetails.set(key, type);
    for (const details of type.properties) {
      const { display_name, is_multi, options, default_value } = details;
      const kind = kindOf(details);
      this.fields.set(propertyKeyOf(key, kind, display_name), {
        type: key,
        name: nameFrom(display_name),
        kind,
        is_multi,
        is_long: false,
        options: new Map(options.map(({ name }) => [keyOfName(name), nameFrom(name)])),
        details,
      });
      for (const value of default_value) if (typeof value !== 'string') this.addPerson(value);
    }
  }

  private addFields(issue: SourceIssue): void {
    for (const given of issue.fields ?? []) {
      const key = fieldKeyOf(issue, given);
      const field = this.fields.get(key) ?? {
        type: typeKeyOf(issue),
        name: nameFrom(given.name),
        kind: PROPERTY_KINDS[given.kind],
        is_multi: false,
        is_long: false,
        options: new Map<string, string>(),
      };
      this.fields.set(key, field);
      field.is_multi ||=
        given.kind === 'options' || (Array.isArray(given.value) && given.value.length > 1);
      field.is_long ||= given.kind === 'text' && given.value.includes('\n');
      if (given.kind === 'people') for (const person of given.value) this.addPerson(person);
      if (given.kind !== 'option' && given.kind !== 'options') continue;
      for (const name of [given.value].flat()) field.options.set(keyOfName(name), nameFrom(name));
    }
  }

  private addStatus(status: SourceStatus, issues: number): void {
    const known = this.statuses.get(keyOf(status));
    if (known) known.issues += issues;
    else this.statuses.set(keyOf(status), { ...status, issues });
  }

  private addLabel(name: string): void {
    const key = keyOfName(name);
    if (!this.labels.has(key)) this.labels.set(key, nameFrom(name));
  }

  private addPerson(person: SourcePerson | null | undefined): void {
    if (!person) return;
    const known = this.people.get(person.id);
    // Some fields of a file hold only the account id.
    const name = known && known.name !== known.id ? known.name : person.name;
    this.people.set(person.id, { id: person.id, name, email: known?.email ?? person.email });
  }

  private addGroups(holder: Pick<SourceCatalog, 'cycles' | 'modules'>): void {
    for (const kind of ['cycles', 'modules'] as const) {
      for (const group of holder[kind] ?? []) {
        this[kind].set(keyOf(group), { ...group, ...this[kind].get(keyOf(group)) });
        for (const person of [group.lead, ...(group.members ?? [])]) this.addPerson(person);
      }
    }
  }
}

export async function surveySource(
  { job, signal }: Run,
  pulled: Pulled,
  present: ReadonlySet<string>,
): Promise<Survey> {
  const survey = new Survey(job.project_id, present);
  for (const catalog of pulled.catalogs) survey.addCatalog(catalog);
  for await (const issue of pulled.issues()) {
    signal.throwIfAborted();
    survey.addIssue(issue);
  }
  for (const noun of ['statuses', 'labels', 'cycles', 'modules', 'types', 'people'] as const)
    demandWithinLimit(noun, survey[noun].size);
  return survey;
}
