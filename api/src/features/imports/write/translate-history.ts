import { derivedId, type Activity, type ActivityEntry } from '@slipway/shared-types';
import type { ExportedChange } from '../../../integrations/importers/own/export-format';
import type { SourceIssue } from '../../../integrations/importers/source';
import { keyOfName, PROPERTY_KINDS, propertyKeyOf } from '../read/source-keys';
import { optionKeyOf } from '../terms/type-terms';
import type { Push } from './translate-fields';

export type PastChange = Pick<Activity, keyof ActivityEntry | 'actor' | 'created_at'>;

/** No row has it, so a history reads it as something that has been deleted. */
const GONE = derivedId('import', 'gone');

function propertyKeyIn({ survey }: Push, { property }: ExportedChange): string | undefined {
  const { type, name } = property ?? {};
  if (!type || !name) return undefined;
  return Object.values(PROPERTY_KINDS)
    .map((kind) => propertyKeyOf(keyOfName(type), kind, name))
    .find((key) => survey.fields.has(key));
}

function idOfName(push: Push, change: ExportedChange, name: string): string | undefined {
  const { vocabulary } = push.terms;
  switch (change.field) {
    case 'state':
      return vocabulary.idOf('states', keyOfName(name));
    case 'labels':
      return vocabulary.idOf('labels', keyOfName(name));
    case 'type':
      return vocabulary.idOf('types', keyOfName(name));
    case 'estimate':
      return vocabulary.idOf('estimates', name);
    case 'cycle':
      return vocabulary.idOf('cycles', name);
    case 'modules':
      return vocabulary.idOf('modules', name);
    default: {
      const key = propertyKeyIn(push, change);
      const option = key && vocabulary.idOf('options', optionKeyOf(key, name));
      return option || push.survey.issueIds.get(name);
    }
  }
}

export function translateHistory(push: Push, { history = [] }: SourceIssue): PastChange[] {
  const { vocabulary } = push.terms;
  return history.map((change) => {
    const { author, created_at, field, verb, old_value, new_value, property } = change;
    function idOf(subject: ExportedChange['from']): string | null {
      if (subject === null) return null;
      if (typeof subject !== 'string') return vocabulary.idOf('people', subject.id) ?? GONE;
      return (subject && idOfName(push, change, subject)) || GONE;
    }
    return {
      actor: (author && vocabulary.idOf('people', author.id)) ?? push.job.initiator_id,
      created_at,
      field,
      verb,
      old_value,
      new_value,
      old_identifier: idOf(change.from),
      new_identifier: idOf(change.to),
      ...(property && {
        property: vocabulary.idOf('properties', propertyKeyIn(push, change) ?? '') ?? GONE,
        comment: property.was,
      }),
    };
  });
}
