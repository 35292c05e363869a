import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { clashingField, Refusal } from '../../refusal';
import { pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { undoArrival } from '../issue/life-cycle';
import { inProject, inProjectOf } from '../project/project-policy';
import { Recurrence } from '../recurrence/recurrence';
import { addFromTemplate, todayOf } from './from-template';
import { Template, templateFields } from './template';

export const templatePatch = z.strictObject(templateFields).partial();
export const newTemplate = templatePatch.required({ name: true });

function demandOwnName(tx: Transaction, { id: templateId, project_id, name }: Template): void {
  const isNamesake = (other: Template): boolean =>
    other.id !== templateId && isSameName(other.name, name);
  if (tx.list(Template, { where: { project_id } }).some(isNamesake)) {
    throw clashingField('name', `This project already has a template named “${name}”.`);
  }
}

export const createTemplate = defineMutation({
  name: 'template.create',
  args: newTemplate.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const blank = { description_html: '', issue: { name: args.name }, sub_issues: [] };
    demandOwnName(tx, tx.create(Template, { ...blank, ...args }));
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteTemplate, { id: args.id })],
});

export const updateTemplate = defineMutation({
  name: 'template.update',
  args: z.strictObject({ id, patch: templatePatch, expected: templatePatch.optional() }),
  policy: inProjectOf(Template, can.editProjectWork),
  run(tx, args) {
    const template = tx.read(Template, args.id);
    const patch = unlessChanged(template, args.patch, args.expected);
    demandOwnName(tx, tx.update(Template, template, patch));
  },
  undo: undoUpdate(Template),
});

export const deleteTemplate = defineMutation({
  name: 'template.delete',
  args: z.strictObject({ id }),
  policy: inProjectOf(Template, can.editProjectWork),
  run(tx, args) {
    const { project_id, name } = tx.read(Template, args.id);
    if (tx.list(Recurrence, { where: { project_id, template_id: args.id } }).length > 0) {
      throw new Refusal('conflict', `“${name}” repeats on a schedule. Delete the schedule first.`);
    }
    tx.remove(Template, args.id);
  },
  undo(done, args): MutationCall[] {
    const template = done.changeOf(Template, args.id)?.before;
    const kept = ['id', 'project_id', ...Object.keys(templateFields)];
    return template ? [{ name: createTemplate.name, args: pickFields(template, kept) }] : [];
  },
});

/** Makes the template's issue, with the id `new_id`, and its sub-issues. */
export const applyTemplate = defineMutation({
  name: 'template.apply',
  args: z.strictObject({ id, new_id: id }),
  policy: inProjectOf(Template, can.editProjectWork),
  run(tx, args) {
    const template = tx.read(Template, args.id);
    addFromTemplate(tx, template, args.new_id, todayOf(tx, template.project_id));
  },
  undo: (done, args) => undoArrival(done, { id: args.new_id }),
});
