import { isSameName } from '../../fields';
import { LIMITS } from '../../limits';
import { invalidField, type Refusal } from '../../refusal';
import type { RowSource } from '../../sync/row-source';
import { isSameValue } from '../../sync/transaction';
import { defaultTypeId, IssueType } from '../issue-type/issue-type';
import type { Issue } from '../issue/issue';
import {
  IssueProperty,
  kindOf,
  propertiesOf,
  PropertyOption,
  tidyValues,
  valuePath,
  type CustomValues,
} from './issue-property';
import { defaultsOf, fittingList, readValue, whyUnfit } from './read-value';

export type Typing = Pick<Issue, 'type_id' | 'property_values'>;
type Typed = Typing & { project_id: string };

function refusalAt(propertyId: string, sentence: string): Refusal {
  return invalidField(valuePath(propertyId), sentence);
}

function missing({ id, display_name }: IssueProperty): Refusal {
  return refusalAt(id, `“${display_name}” is required.`);
}

/** What the issue holds in a property of the same name and kind, as this one would hold it. */
function carriedOver(rows: RowSource, property: IssueProperty, held: CustomValues): string[] {
  const texts = Object.entries(held).flatMap(([propertyId, values]) => {
    const other = rows.get(IssueProperty, propertyId);
    if (!other || kindOf(other) !== kindOf(property)) return [];
    if (!isSameName(other.display_name, property.display_name)) return [];
    if (other.property_type !== 'OPTION') return values;
    return values.flatMap((optionId) => rows.get(PropertyOption, optionId)?.name ?? []);
  });
  return fittingList(rows, property, texts);
}

/**
 * The values of an issue that enters a type. Its properties take those of their namesakes, or else
 * their defaults. The values that it had stay, so that going back finds them.
 */
export function valuesOnEntering(rows: RowSource, issue: Typed): CustomValues {
  const values = { ...issue.property_values };
  for (const property of propertiesOf(rows, issue.project_id, issue.type_id)) {
    if (values[property.id]) continue;
    const carried = carriedOver(rows, property, issue.property_values);
    values[property.id] = carried.length > 0 ? carried : defaultsOf(rows, property);
  }
  return values;
}

function settleType(
  rows: RowSource,
  issue: Typed,
  had: string | null,
  isUndo: boolean,
): string | null {
  if (issue.type_id === null) return defaultTypeId(rows, issue.project_id);
  if (issue.type_id === had) return had;
  const type = rows.get(IssueType, issue.type_id);
  if (type?.project_id !== issue.project_id) {
    throw invalidField('type_id', 'That type is not one of this project’s.');
  }
  if (type.is_active || isUndo) return type.id;
  throw invalidField('type_id', `The type “${type.name}” is inactive.`);
}

/** Checks what an edit brings into one property. What the issue already had is not held against it. */
function settleList(
  rows: RowSource,
  issue: Typed,
  property: IssueProperty,
  had: readonly string[],
  isUndo: boolean,
): string[] {
  const { id, display_name: name } = property;
  const given = (issue.property_values[id] ?? []).filter((text) => text.trim());
  const values = given.map((text) => {
    const isRetired = isUndo && rows.get(PropertyOption, text)?.property === id;
    const value = had.includes(text) || isRetired ? text : readValue(rows, property, text);
    if (value === undefined) throw refusalAt(id, whyUnfit(property, text));
    return value;
  });
  const list = [...new Set(values)];
  if (list.every((value) => had.includes(value))) return list;
  const most = property.is_multi ? LIMITS.propertyValues : 1;
  if (list.length > most) throw refusalAt(id, `“${name}” holds at most ${most}.`);
  if (isUndo) return list;
  if (!property.is_active) throw refusalAt(id, `The property “${name}” is inactive.`);
  if (property.issue_type === issue.type_id) return list;
  const type = rows.get(IssueType, property.issue_type)?.name;
  throw refusalAt(id, `Only issues of the type “${type}” have “${name}”.`);
}

/**
 * The type and values that are stored for those that are wanted. An empty list keeps a default
 * out. An undo may put back what could no longer be chosen.
 */
export function settleTyping(
  rows: RowSource,
  wanted: Typed,
  before?: Issue,
  isUndo = false,
): Typing {
  const { project_id } = wanted;
  const type_id = settleType(rows, wanted, before?.type_id ?? null, isUndo);
  const issue = { ...wanted, type_id };
  const values = { ...wanted.property_values };
  for (const [propertyId, given] of Object.entries(values)) {
    const had = before?.property_values[propertyId] ?? [];
    if (given.length === 0 || isSameValue(given, had)) continue;
    const property = rows.get(IssueProperty, propertyId);
    if (property?.project_id !== project_id) {
      throw refusalAt(propertyId, 'That property is not one of this project’s.');
    }
    values[propertyId] = settleList(rows, issue, property, had, isUndo);
  }
  if (isUndo) return { type_id, property_values: tidyValues(values) };

  if (before && !before.is_draft) {
    const emptied = propertiesOf(rows, project_id, type_id).find(
      ({ id, is_required }) => is_required && before.property_values[id] && !values[id]?.length,
    );
    if (emptied) throw missing(emptied);
  }
  const isEntering = !before || (before.type_id !== null && before.type_id !== type_id);
  const entered = { project_id, type_id, property_values: values };
  return {
    type_id,
    property_values: tidyValues(isEntering ? valuesOnEntering(rows, entered) : values),
  };
}

export function missingProperties(rows: RowSource, issue: Typed): IssueProperty[] {
  return propertiesOf(rows, issue.project_id, issue.type_id).filter(
    ({ id, is_required }) => is_required && !issue.property_values[id]?.length,
  );
}

export function demandRequired(rows: RowSource, issue: Typed): void {
  const [first] = missingProperties(rows, issue);
  if (first) throw missing(first);
}

/** For an issue that has been away: without the type, properties and options deleted meanwhile. */
export function knownTyping(rows: RowSource, issue: Typed): Typing {
  const { project_id, type_id } = issue;
  const isKnown = type_id && rows.get(IssueType, type_id)?.project_id === project_id;
  const lists = Object.entries(issue.property_values).map(([propertyId, values]) => {
    const kind = rows.get(IssueProperty, propertyId)?.property_type;
    const stands = (value: string): unknown =>
      kind && (kind !== 'OPTION' || rows.get(PropertyOption, value));
    return [propertyId, values.filter(stands)];
  });
  return {
    type_id: isKnown ? type_id : defaultTypeId(rows, project_id),
    property_values: tidyValues(Object.fromEntries(lists)),
  };
}

/** Of what a form, a draft or a template holds, that which a new issue can be given now. */
export function fittingTyping(rows: RowSource, { project_id, ...wanted }: Typed): Typing {
  const type = wanted.type_id ? rows.get(IssueType, wanted.type_id) : undefined;
  const isUsable = type?.project_id === project_id && type.is_active;
  const type_id = isUsable ? type.id : defaultTypeId(rows, project_id);
  const values = valuesOnEntering(rows, { ...wanted, project_id, type_id });
  const lists = propertiesOf(rows, project_id, type_id).map((property) => [
    property.id,
    fittingList(rows, property, values[property.id] ?? []),
  ]);
  return { type_id, property_values: Object.fromEntries(lists) };
}

/** For an issue that moves to another project: the type of the same name there, or the default. */
export function typingIn(rows: RowSource, project_id: string, issue: Typing): Typing {
  const name = (issue.type_id && rows.get(IssueType, issue.type_id)?.name) ?? '';
  const namesake = rows
    .list(IssueType, { where: { project_id } })
    .find((type) => type.is_active && isSameName(type.name, name));
  const type_id = namesake?.id ?? defaultTypeId(rows, project_id);
  const values = valuesOnEntering(rows, { ...issue, project_id, type_id });
  return { type_id, property_values: tidyValues(values) };
}

/** `add` and `remove` applied to some values. A property that is emptied keeps an empty list. */
export function editedValues(
  values: CustomValues,
  add: CustomValues = {},
  remove: CustomValues = {},
): CustomValues {
  const edited = Object.keys({ ...add, ...remove }).map((id) => {
    const all = new Set([...(values[id] ?? []), ...(add[id] ?? [])]);
    return [id, [...all].filter((value) => !remove[id]?.includes(value))];
  });
  return { ...values, ...Object.fromEntries(edited) };
}

/** The values of `one` in those properties where `other` has different ones. */
export function differingValues(one: CustomValues, other: CustomValues): CustomValues {
  const ids = Object.keys({ ...one, ...other }).filter((id) => !isSameValue(one[id], other[id]));
  return Object.fromEntries(ids.map((id) => [id, one[id] ?? []]));
}
