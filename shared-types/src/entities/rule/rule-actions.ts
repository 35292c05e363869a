import { addDays } from '../../calendar';
import { invalidField, parseOrRefuse } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { CURRENT, ME, type GroupEdit } from '../../views/issue-fields';
import { joinEdits } from '../../views/join-edits';
import { isPropertyField, propertyIdOf } from '../../views/property-fields';
import { Cycle, statusOfCycle } from '../cycle/cycle';
import { IssueProperty, kindOf } from '../issue-property/issue-property';
import { issueEdit } from '../issue/issue-edit';
import { todayOf } from '../template/from-template';
import type { Rule, RuleAction, RuleField } from './rule';

const editSchema = issueEdit.omit({ id: true, expected: true });

function meaningOf(
  tx: Transaction,
  { project_id }: Rule,
  field: RuleField,
  value: string,
  userId: string,
): string[] {
  const property = isPropertyField(field) ? tx.get(IssueProperty, propertyIdOf(field)) : undefined;
  const kind = property && kindOf(property);
  const today = todayOf(tx, project_id);
  if (field === 'start_date' || field === 'target_date' || kind === 'DATETIME') {
    if (/^-?\d{1,4}$/.test(value)) return [addDays(today, Number(value))];
    throw invalidField('actions', 'A rule sets a date as a number of days from today.');
  }
  if (value === ME && (field === 'assignee_ids' || kind === 'USER')) return [userId];
  if (value !== CURRENT || field !== 'cycle_id') return [value];
  const cycles = tx.list(Cycle, { where: { project_id } });
  return cycles.flatMap((cycle) => (statusOfCycle(cycle, today) === 'current' ? cycle.id : []));
}

function editOf({ action, field }: RuleAction, values: string[]): GroupEdit {
  const part = action === 'set' ? 'patch' : action;
  if (isPropertyField(field))
    return { [part]: { property_values: { [propertyIdOf(field)]: values } } };
  const isList = field?.endsWith('_ids');
  if (!isList && action !== 'set') {
    throw invalidField(
      'actions',
      'Only a field with several values can be added to or taken from.',
    );
  }
  return { [part]: { [String(field)]: isList ? values : (values[0] ?? null) } };
}

/** The one edit that a rule's changes of fields come to now, when this user has set it off. */
export function editOfActions(tx: Transaction, rule: Rule, userId: string): GroupEdit {
  const edits = rule.actions.flatMap((action) => {
    const { field } = action;
    if (action.action === 'comment' || action.action === 'archive') return [];
    if (!field) throw invalidField('actions', 'Name the field that the rule changes.');
    const values = action.values.flatMap((value) => meaningOf(tx, rule, field, value, userId));
    return editOf(action, values);
  });
  return parseOrRefuse(editSchema, joinEdits(edits));
}
