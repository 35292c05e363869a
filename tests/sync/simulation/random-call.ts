import { entities, fields, mutations } from '@slipway/shared-types';
import { z } from 'zod';

/** Fields whose name does not say which entity they refer to. */
const REFERS_TO = {
  assignee: 'member',
  unsubscribe: 'member',
  project_lead: 'member',
  move_to: 'state',
  after: 'issue',
  before: 'issue',
  owned_by: 'member',
  lead: 'member',
  next_cycle: 'cycle',
  next_module: 'module',
  replacement: 'estimate_point',
  thread: 'page_comment',
  duplicate_to: 'issue',
  type: 'issue_type',
  property: 'issue_property',
  from_state: 'state',
  to_state: 'state',
  default_state: 'state',
};

/** Entities whose rows are placed inside and before each other. */
const ARRANGED = ['label', 'page', 'favorite', 'property_option'];

/** A mutation that is not named here has the weight 2. */
const WEIGHTS = {
  'issue.create': 6,
  'issue.update': 6,
  'issue.move': 4,
  'project.delete': 0.5,
  'member.remove': 1,
};

const IN_ORDER = [...mutations.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));

/**
 * Makes up calls for every mutation in the registry from its argument schema, with ids of rows
 * that the tab shows. A new mutation is drawn without anything being added here.
 */
class CallMaker {
  constructor(random, rows, name) {
    Object.assign(this, { random, rows });
    [this.subject, this.verb] = name.split('.');
    this.projectId = random.pick(this.rowsOf('project'))?.id;
  }

  /** Mostly those of one project, or nearly every call would be refused. */
  rowsOf(name) {
    const entity = entities.get(name);
    const all = entity
      ? this.rows.list(entity, { where: {} }).toSorted((a, b) => (a.id < b.id ? -1 : 1))
      : [];
    const near = all.filter((row) => row.project_id === this.projectId);
    return near.length > 0 && this.random.chance(0.95) ? near : all;
  }

  idFor(field) {
    if (field === 'project_id' && this.projectId) return this.projectId;
    if (field === 'new_id' || (field === 'id' && this.verb === 'create')) return this.random.id();
    const isOwn = field === 'id' || field === 'ids';
    const stem = field.replace(/_ids?$/, '');
    const isNeighbour = ['parent', 'before'].includes(stem) && ARRANGED.includes(this.subject);
    const refersTo = { ...REFERS_TO, parent: 'issue', entity_identifier: this.entityType };
    if (this.subject === 'property_option') refersTo.replacement = this.subject;
    const named = isNeighbour ? this.subject : (refersTo[stem] ?? stem);
    const isLifecycle = named === 'state' && ['project', 'project_state'].includes(this.subject);
    const others = isLifecycle ? 'project_state' : named;
    const row = this.random.pick(isOwn ? this.ownRows() : this.rowsOf(others));
    if (isOwn && this.verb !== 'transfer') this.projectId = row?.project_id ?? this.projectId;
    this.hasMissed ||= !row;
    return row?.id ?? this.random.id();
  }

  ownRows() {
    if (!this.verb.endsWith('restore')) return this.rowsOf(this.subject);
    return this.rowsOf('trash').filter((row) => row.entity === this.subject);
  }

  leafFor(schema) {
    const word = `N${this.random.id().slice(0, 6)}`;
    const number = Math.floor(this.random.next() * 28) + 1;
    const candidates = [
      word,
      `${word}@example.com`,
      `2027-03-${String(number).padStart(2, '0')}`,
      '#336699',
      '👍',
      `https://example.com/${word}`,
      'Asia/Tokyo',
      '09:00',
      `2027-03-${String(number).padStart(2, '0')}T09:00:00.000Z`,
      String(number),
      number,
      true,
      false,
    ];
    return this.random.pick(
      [...(schema._zod.values ?? candidates)].filter((value) => schema.safeParse(value).success),
    );
  }

  /** Values that suit some of the project's properties. */
  customValues() {
    const idOf = (rows) => this.random.pick(rows)?.id ?? this.random.id();
    const valueOf = ({ id, property_type, relation_type }) =>
      ({
        OPTION: () => idOf(this.rowsOf('property_option').filter((row) => row.property === id)),
        RELATION: () => idOf(this.rowsOf(relation_type === 'USER' ? 'member' : 'issue')),
        DATETIME: () => this.leafFor(fields.calendarDate),
        BOOLEAN: () => this.leafFor(z.boolean()),
      })[property_type]?.() ?? this.leafFor(z.number());
    const some = this.rowsOf('issue_property').filter(() => this.random.chance(0.6));
    return Object.fromEntries(
      some.map((row) => [row.id, this.random.chance(0.2) ? [] : [valueOf(row)]]),
    );
  }

  /** An action's values must suit its field, which its schema cannot say. */
  ruleAction() {
    return this.random.pick([
      { action: 'set', field: 'priority', values: ['high'] },
      { action: 'add', field: 'assignee_ids', values: ['me'] },
      { action: 'comment', values: ['Seen'] },
    ]);
  }

  valueFor(schema, field, usualShare = 0.3) {
    const { random } = this;
    if (field === 'actions' && schema instanceof z.ZodObject) return this.ruleAction();
    if (schema instanceof z.ZodNonOptional) return this.valueFor(schema.unwrap().unwrap(), field);
    if (schema instanceof z.ZodOptional) {
      const share = { patch: 0.9, expected: 0.05, after_id: 0.7 }[field] ?? usualShare;
      return random.chance(share) ? this.valueFor(schema.unwrap(), field) : undefined;
    }
    if (schema instanceof z.ZodRecord) return this.customValues();
    if (schema instanceof z.ZodNullable)
      return random.chance(0.3) ? null : this.valueFor(schema.unwrap(), field);
    if (schema instanceof z.ZodArray) {
      return Array.from({ length: random.pick([1, 1, 2]) }, () =>
        this.valueFor(schema.element, field),
      );
    }
    if (schema instanceof z.ZodObject) {
      // Beside other random fields, custom values would mostly be refused with them.
      if (field === 'patch' && schema.shape.property_values && random.chance(0.45))
        return { property_values: this.customValues() };
      const shape = Object.entries(schema.shape).toSorted(
        ([a], [b]) => (b === 'id') - (a === 'id'),
      );
      // A filter has many keys, and holds further filters.
      const share = Math.min(0.3, 3 / shape.length);
      return Object.fromEntries(
        shape.map(([name, inner]) => [name, this.valueFor(inner, name, share)]),
      );
    }
    const value = schema === fields.id ? this.idFor(field) : this.leafFor(schema);
    if (field === 'entity_type') this.entityType = value;
    return value;
  }
}

export const CREATIONS = IN_ORDER.filter(({ name }) => name.endsWith('.create'));

const subjectOf = ({ name }) => name.split('.')[0];

/**
 * The mutations of one entity. Half of a run's calls are these, so that they meet each other. A seed
 * such as 'cycle.restore-3' chooses the entity by naming one of them.
 */
export function focusOf(seed, random) {
  const named = mutations.get(String(seed).split('-')[0]);
  const subject = subjectOf(named ?? random.pick(IN_ORDER));
  const family = IN_ORDER.filter((mutation) => subjectOf(mutation) === subject);
  return named ? [...family, ...family.map(() => named)] : family;
}

/** A call about a row that is not there is mostly drawn again, as it would only be refused. */
export function randomCall(random, rows, among = IN_ORDER) {
  const { name, args } = random.weighted(
    among.map((mutation) => [WEIGHTS[mutation.name] ?? 2, mutation]),
  );
  const maker = new CallMaker(random, rows, name);
  const value = maker.valueFor(args, '');
  if (maker.hasMissed && random.chance(0.8)) return randomCall(random, rows, among);
  return { name, args: JSON.parse(JSON.stringify(value)) };
}
