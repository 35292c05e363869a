import {
  BLANK_ISSUE,
  findState,
  Issue,
  IssueProperty,
  isSameValue,
  tidyValues,
} from '@slipway/shared-types';
import type { Step } from '../import-step';
import { Receipt } from '../receipts';
import { FIELD_NAMES, type GivenFields } from './translate-fields';
import type { Translated } from './translate-issue';

type Values = Record<string, unknown>;

/** An issue's fields by name, with each custom property as a field under its id. */
export function flatten({ property_values, ...fields }: GivenFields): Values {
  const given = Object.entries({ ...fields, ...property_values });
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === 'none' || isSameValue(value, []);
}

function isAlike(a: unknown, b: unknown): boolean {
  if (isBlank(a) || isBlank(b)) return isBlank(a) && isBlank(b);
  return Array.isArray(a) && Array.isArray(b) ? isSameValue(a.toSorted(), b.toSorted()) : a === b;
}

function isOwnField(field: string): field is keyof typeof FIELD_NAMES {
  return field in FIELD_NAMES;
}

/** A blank cell may be a column that was not exported, so only a live source clears a field. */
function wantedBy({ job }: Step, { fields }: Translated, before: Values): Values {
  const wanted = flatten(fields);
  if (!job.config)
    return Object.fromEntries(Object.entries(wanted).filter(([, value]) => !isBlank(value)));
  const properties = Object.keys(before).filter((field) => field.includes('-'));
  return {
    ...(fields.property_values && Object.fromEntries(properties.map((id) => [id, []]))),
    ...wanted,
  };
}

function applied(step: Step, issue: Issue, changes: Values, source: Translated): Issue {
  const entries = Object.entries(changes);
  const values = entries.filter(([field]) => !isOwnField(field)) as [string, string[]][];
  const merged: Issue = {
    ...issue,
    ...Object.fromEntries(entries.filter(([field]) => isOwnField(field))),
    property_values: tidyValues({ ...issue.property_values, ...Object.fromEntries(values) }),
  };
  const { start_date, target_date } = merged;
  if (start_date && target_date && start_date > target_date) {
    Object.assign(merged, { start_date: issue.start_date, target_date: issue.target_date });
  }
  if (merged.state_id === issue.state_id) return merged;
  const isDone = findState(step.tx, issue.project_id, merged.state_id)?.group === 'completed';
  const completed_at =
    source.completed_at ?? issue.completed_at ?? source.updated_at ?? step.tx.context.now;
  return { ...merged, completed_at: isDone ? completed_at : null };
}

/**
 * Brings an issue up to date, field by field. A field that differs from what the source gave last
 * time has been edited here, and is kept. An issue without a receipt has only its blanks filled.
 */
export function mergeIssue(
  step: Step,
  issue: Issue,
  source: Translated,
  receipt: Receipt | undefined,
): void {
  const { tx } = step;
  const before = receipt?.given ?? {};
  const wanted = wantedBy(step, source, before);
  const here = { ...BLANK_ISSUE, ...issue, ...issue.property_values } as Values;
  const changes: Values = {};
  const kept = source.description === 'kept' ? ['description'] : [];
  for (const [field, value] of Object.entries(wanted)) {
    if (isAlike(here[field], value)) continue;
    // These two are never blank, so an issue whose source gave none has the project's default.
    const isDefault =
      (field === 'type_id' || field === 'state_id') &&
      !(field in before) &&
      issue.updated_at === receipt?.stamp;
    if (isDefault || isAlike(here[field], before[field])) changes[field] = value;
    else
      kept.push(
        isOwnField(field)
          ? FIELD_NAMES[field]
          : (tx.get(IssueProperty, field)?.display_name ?? 'a property'),
      );
  }
  if (kept.length > 0) {
    const reason = `Edited here, so kept: ${kept.join(', ')}.`;
    step.note({ outcome: 'kept', kind: 'issues', name: source.title, reason });
  }

  let stamp = receipt?.stamp;
  if (Object.keys(changes).length > 0 || source.description === 'replaced') {
    const updated_at =
      source.updated_at && source.updated_at > issue.updated_at
        ? source.updated_at
        : tx.context.now;
    tx.put(Issue, { ...applied(step, issue, changes, source), updated_at });
    if (issue.updated_at === stamp) stamp = updated_at;
    step.add('updated');
  }
  const description = source.description ? source.version : before['description'];
  const facts = { key: source.key, stamp, given: { ...before, ...wanted, description } };
  if (receipt) tx.update(Receipt, receipt, facts);
  else step.receive(Issue, issue.id, { ...facts, import_id: null });
}
