import type { Condition } from './conditions';
import type { FilterWords } from './use-filter-words';

/** What each editor of a condition's values takes. */
export interface ValuesProps {
  condition: Condition;
  words: FilterWords;
  onChange: (values: readonly string[]) => void;
  onDone: () => void;
}
