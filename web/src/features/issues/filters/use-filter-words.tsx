import {
  CURRENT,
  isPropertyField,
  ME,
  NONE,
  type FieldCatalog,
  type FieldName,
  type Vocabulary,
} from '@slipway/shared-types';
import { CircleUserRound } from 'lucide-react';
import { useMemo } from 'react';
import type { PickerOption } from '../../../ui/picker';
import type { FieldChoices } from '../properties/field-choices';
import { useOfferedFields } from '../properties/offered-fields';
import { useFieldChoices } from '../properties/use-field-choices';

const ME_OPTION = { value: ME, label: 'Me', icon: <CircleUserRound /> };

export interface FilterWords {
  fields: FieldCatalog;
  vocabulary: Vocabulary;
  isOffered(field: FieldName): boolean;
  /** What a picker offers for a field of the kind `choice`. */
  offered(field: FieldName): readonly PickerOption[];
  describe(field: FieldName, value: string): ReturnType<FieldChoices['describe']>;
}

/** The values that a filter over these projects can name. */
export function useFilterWords(projectIds: readonly string[]): FilterWords {
  const choices = useFieldChoices(projectIds);
  const isOffered = useOfferedFields(projectIds);
  const words = useMemo((): Omit<FilterWords, 'isOffered'> => {
    const { of, fields } = choices;
    const choicesOf: Vocabulary['choicesOf'] = (field) =>
      of(field).offered.map(({ value, label, hint, keywords = [] }) => {
        if (isPropertyField(field) || !hint) return { value, label, keywords };
        // A state or a label is told from its namesakes by its project: ENG/Todo.
        return { value, label, keywords: [field === 'project_id' ? hint : `${hint}/${label}`] };
      });
    return {
      fields,
      vocabulary: { fields, choicesOf },
      offered(field) {
        const { holdsPeople, canBeEmpty } = fields.of(field);
        const special = [
          holdsPeople && ME_OPTION,
          field === 'cycle_id' && of(field).describe(CURRENT),
          canBeEmpty && of(field).describe(NONE),
        ];
        return [...special.flatMap((option) => option || []), ...of(field).offered];
      },
      describe: (field, value) => (value === ME ? ME_OPTION : of(field).describe(value)),
    };
  }, [choices]);
  return { ...words, isOffered };
}
