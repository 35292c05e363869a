import {
  CURRENT,
  ISSUE_FIELDS,
  ME,
  NONE,
  type IssueFieldName,
  type Vocabulary,
} from '@slipway/shared-types';
import { CircleUserRound } from 'lucide-react';
import { useMemo } from 'react';
import type { PickerOption } from '../../../ui/picker';
import type { FieldChoices } from '../properties/field-choices';
import { useOfferedFields } from '../properties/offered-fields';
import { useFieldChoices, type ChoiceField } from '../properties/use-field-choices';

const ME_OPTION = { value: ME, label: 'Me', icon: <CircleUserRound /> };

export interface FilterWords {
  vocabulary: Vocabulary;
  isOffered(field: IssueFieldName): boolean;
  /** What a picker offers for a field of the kind `choice`. */
  offered(field: IssueFieldName): readonly PickerOption[];
  describe(field: IssueFieldName, value: string): ReturnType<FieldChoices['describe']>;
}

/** The values that a filter over these projects can name. */
export function useFilterWords(projectIds: readonly string[]): FilterWords {
  const choices = useFieldChoices(projectIds);
  const isOffered = useOfferedFields(projectIds);
  const words = useMemo((): Omit<FilterWords, 'isOffered'> => {
    const of = (field: IssueFieldName): (typeof choices)[ChoiceField] =>
      choices[field as ChoiceField];
    return {
      vocabulary: (field) =>
        of(field).offered.map(({ value, label, hint, keywords = [] }) => ({
          value,
          label,
          // A state or a label is told from its namesakes by its project: ENG/Todo.
          keywords: field === 'project_id' ? [hint ?? ''] : hint ? [`${hint}/${label}`] : keywords,
        })),
      offered(field) {
        const { holdsPeople, canBeEmpty } = ISSUE_FIELDS[field];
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
