import {
  createCycle,
  createLabel,
  createModule,
  createState,
  Cycle,
  derivedId,
  fields,
  Label,
  LIMITS,
  Module,
  ModuleLink,
  State,
  Trash,
  type MappedStatus,
} from '@slipway/shared-types';
import { shorten } from '../../../integrations/importers/excerpt';
import type { SourceGroup } from '../../../integrations/importers/source';
import type { Run } from '../import-step';
import { keyOfName, nameFrom } from '../read/source-keys';
import type { Survey } from '../read/survey';
import { parentsFirst, rowsOfProject, TermFinder, type Term, type Vocabulary } from './term';

function colored(given: string | undefined): { color?: string } {
  const color = fields.color.safeParse(given).data;
  return color ? { color } : {};
}

/** Alike for “To Do”, “to-do” and “Todo”, and for Linear’s “Canceled” and our “Cancelled”. */
export function lettersOf(name: string): string {
  return keyOfName(name)
    .replaceAll(/[\s_-]/g, '')
    .replace('cancelled', 'canceled');
}

/** A status goes where the job's mapping says, or else to its namesake, or else becomes a state. */
export async function stateTerms(
  run: Run,
  survey: Survey,
): Promise<{ terms: Term[]; statuses: MappedStatus[] }> {
  const { project_id, mappings } = run.job;
  const states = (await rowsOfProject(run, State)).filter((state) => !state.replaced_by);
  const isThere = (id: string): boolean => states.some((state) => state.id === id);
  const finder = new TermFinder('states', State, project_id, states);
  const mapped = [...survey.statuses].map(([key, status]) => {
    const { id, name, group, color, description = '', issues } = status;
    const source = id ?? name;
    const alike = states.find((state) => lettersOf(state.name) === lettersOf(name));
    const isGuessed = alike && !states.some((state) => fields.isSameName(state.name, name));
    const choice =
      mappings?.states?.find((one) => one.source === source)?.target ??
      (isGuessed ? { state_id: alike.id } : undefined);
    const wanted = choice && 'name' in choice ? choice : { name: nameFrom(name), group };
    const term: Term =
      choice && 'state_id' in choice && isThere(choice.state_id)
        ? { kind: 'states', key, name, entity: State, id: choice.state_id }
        : finder.find(
            key,
            wanted.name,
            (tx, stateId) =>
              createState.run(tx, {
                id: stateId,
                project_id,
                description,
                ...wanted,
                ...colored(color),
              }),
            keyOfName(wanted.name),
          );
    const target = isThere(term.id) ? { state_id: term.id } : wanted;
    return { term, status: { source, name, group, issues, target } };
  });
  return { terms: mapped.map(({ term }) => term), statuses: mapped.map(({ status }) => status) };
}

export async function labelTerms(run: Run, survey: Survey): Promise<Term[]> {
  const { project_id } = run.job;
  const finder = new TermFinder('labels', Label, project_id, await rowsOfProject(run, Label));
  const { labels, labelDetails, labelColors } = survey;
  const ids = new Map<string, string>();
  return parentsFirst(labels, (key) => labelDetails.get(key)?.parent).map(([key, name]) => {
    const details = labelDetails.get(key);
    const parent = (details?.parent && ids.get(keyOfName(details.parent))) || null;
    const given = { ...details, name, parent, ...colored(labelColors.get(key)) };
    const term = finder.find(key, name, (tx, id) =>
      createLabel.run(tx, { ...given, id, project_id }),
    );
    ids.set(key, term.id);
    return term;
  });
}

function described({ name, description }: SourceGroup): { name: string; description: string } {
  return { name: nameFrom(name), description: shorten(description ?? '', LIMITS.summary) };
}

export function dayOf(text: string | null | undefined): string | null {
  return fields.calendarDate.safeParse(text?.slice(0, 10)).data ?? null;
}

/** Cycles get their dates last: one whose end has passed is closed, and its figures are frozen. */
export async function planTerms(run: Run, survey: Survey, people: Vocabulary): Promise<Term[]> {
  const { project_id, workspace_id } = run.job;
  const deleted = await run.services.tables.find(Trash, {
    workspace_id,
    project_id,
    entity: { $in: [Cycle.name, Module.name] },
  });
  const isDistinct = survey.hasDistinctPlans;
  const cycles = new TermFinder(
    'cycles',
    Cycle,
    project_id,
    await rowsOfProject(run, Cycle),
    isDistinct,
  );
  const modules = new TermFinder(
    'modules',
    Module,
    project_id,
    await rowsOfProject(run, Module),
    isDistinct,
  );
  const terms = [
    ...[...survey.cycles].map(([key, cycle]) =>
      cycles.find(key, cycle.name, (tx, id) => {
        createCycle.run(tx, { id, project_id, ...described(cycle) });
        const owned_by = cycle.lead ? people.idOf('people', cycle.lead.id) : undefined;
        tx.update(Cycle, tx.read(Cycle, id), { owned_by, archived_at: cycle.archived_at });
      }),
    ),
    ...[...survey.modules].map(([key, module]) => {
      const [start, target_date] = [dayOf(module.start_date), dayOf(module.end_date)];
      const start_date = start && target_date && start > target_date ? null : start;
      return modules.find(key, module.name, (tx, id) => {
        createModule.run(tx, { id, project_id, ...described(module), start_date, target_date });
        const { status, archived_at, links = [] } = module;
        tx.update(Module, tx.read(Module, id), { status, archived_at });
        for (const [index, link] of links.entries()) {
          // Links are shown by age.
          const created_at = new Date(Date.parse(tx.context.now) + index).toISOString();
          const place = { id: derivedId(id, 'link', index), project_id, module_id: id };
          tx.create(ModuleLink, { ...link, ...place, created_at });
        }
      });
    }),
  ];
  // One that is in the trash stays there.
  return terms.map((term) =>
    deleted.some(({ id }) => id === term.id) ? { ...term, create: undefined } : term,
  );
}
