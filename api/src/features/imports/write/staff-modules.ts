import { knownAssignees, Module } from '@slipway/shared-types';
import { defineStep, slicesOf } from '../import-step';
import { Receipt } from '../receipts';
import { idsOfPeople, type Push } from './translate-fields';

const MODULES_PER_STEP = 100;

interface Staffed {
  id: string;
  name: string;
  lead_ids: string[];
  member_ids: string[];
}

/** The receipt lists who has been put in, so a re-run adds only those who have joined the project since. */
const writePeople = defineStep<Staffed[]>('import.modules', (step, modules) => {
  const { tx, job } = step;
  for (const { id, name, lead_ids, member_ids } of modules) {
    const [module, receipt] = [tx.get(Module, id), tx.get(Receipt, id)];
    if (module && !receipt) continue;
    const placed = (receipt?.given?.['people'] ?? []) as string[];
    const wanted = [...new Set([...lead_ids, ...member_ids])].filter(
      (one) => !placed.includes(one),
    );
    const added = knownAssignees(tx, job.project_id, wanted);
    if (added.length < wanted.length) {
      const reason =
        'Those of its lead and members who are not in this project were left out. Add them, and import again.';
      step.note({ outcome: 'changed', kind: 'modules', name, reason });
    }
    if (!module || !receipt) continue;
    const isAdded = (one: string): boolean => added.includes(one);
    tx.update(Module, module, {
      lead_id: module.lead_id ?? lead_ids.find(isAdded),
      member_ids: [...new Set([...module.member_ids, ...member_ids.filter(isAdded)])],
    });
    tx.update(Receipt, receipt, { given: { people: [...placed, ...added] } });
  }
});

/** Gives the modules that imports have made their lead and members, who must be in the project. */
export async function staffModules(push: Push): Promise<void> {
  const modules = [...push.survey.modules].flatMap(([key, { name, lead, members = [] }]) => {
    const id = push.terms.vocabulary.idOf('modules', key);
    if (!id || (!lead && members.length === 0)) return [];
    const lead_ids = idsOfPeople(push, lead ? [lead] : []);
    return { id, name, lead_ids, member_ids: idsOfPeople(push, members) };
  });
  for (const some of slicesOf(modules, MODULES_PER_STEP)) await writePeople(push, some);
}
