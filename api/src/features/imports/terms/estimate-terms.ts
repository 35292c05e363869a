import {
  createEstimate,
  createPoint,
  derivedId,
  Estimate,
  EstimatePoint,
  MOST_POINTS,
  type EstimateType,
} from '@slipway/shared-types';
import type { Run } from '../import-step';
import { keyOfName, nameFrom } from '../read/source-keys';
import type { Survey } from '../read/survey';
import { rowsOfProject, type Term } from './term';

function isAmount(value: string): boolean {
  return /^\d{1,6}(\.\d{1,4})?$/.test(value);
}

/**
 * Values go into the system that the project uses, or into a new one, the commonest first while
 * there is room. A value that has no term is left out.
 */
export async function estimateTerms(run: Run, survey: Survey): Promise<Term[]> {
  const { project_id } = run.job;
  const values = [...survey.estimates].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  if (values.length === 0) return [];
  const systems = await rowsOfProject(run, Estimate);
  const inUse = systems.find((one) => one.last_used);
  // Someone has switched the project's estimates off.
  if (!inUse && systems.length > 0) return [];
  const given: EstimateType =
    survey.estimateType ?? (values.every(isAmount) ? 'points' : 'categories');
  const type = inUse?.type ?? given;
  if ((type === 'time') !== (given === 'time')) return [];

  const estimate_id = inUse?.id ?? derivedId('import', project_id, 'estimates');
  const points = (await rowsOfProject(run, EstimatePoint)).filter(
    (point) => point.estimate_id === estimate_id,
  );
  const ids = new Map(points.map((point) => [keyOfName(point.value), point.id]));
  const added: { new_id: string; value: string }[] = [];
  const terms = values.flatMap((key): Term[] => {
    if (type !== 'categories' && !isAmount(key)) return [];
    const value = type === 'categories' ? nameFrom(key) : String(Number(key));
    const term = { kind: 'estimates', key, name: value, entity: EstimatePoint } as const;
    const known = ids.get(keyOfName(value));
    if (known) return [{ ...term, id: known }];
    if (ids.size >= MOST_POINTS) return [];
    const id = derivedId(estimate_id, keyOfName(value));
    ids.set(keyOfName(value), id);
    added.push({ new_id: id, value });
    return [
      { ...term, id, create: inUse && ((tx) => createPoint.run(tx, { id, estimate_id, value })) },
    ];
  });
  if (inUse || added.length === 0) return terms;

  const { points: exported = [], ...named } = survey.estimateSystem ?? {};
  const placeOf = ({ value }: { value: string }): number =>
    exported.findIndex((point) => point.value === value) + 1 || MOST_POINTS + 1;
  const described = added
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((point) => ({ ...exported[placeOf(point) - 1], ...point }));
  // A system has at least two values.
  const filler = added.length > 1 ? [] : [{ value: added[0]?.value === '1' ? '2' : '1' }];
  const system: Term = {
    kind: 'estimates',
    key: '',
    name: 'Estimates',
    entity: Estimate,
    id: estimate_id,
    create: (tx) =>
      createEstimate.run(tx, {
        ...named,
        id: estimate_id,
        project_id,
        type,
        points: [...described, ...filler],
      }),
  };
  return [system, ...terms];
}
