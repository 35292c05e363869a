import {
  callOf,
  createOption,
  deleteOption,
  newId,
  PROPERTY_ORDER_STEP,
  updateOption,
  type MutationCall,
  type PropertyOption,
} from '@slipway/shared-types';

/** An option as the property's dialog holds it until that is saved. */
export interface OptionDraft extends Pick<
  PropertyOption,
  'id' | 'name' | 'is_default' | 'is_active'
> {
  stored?: PropertyOption;
  /** Set once it is to be deleted, with what becomes of its values if issues have it. */
  removal?: { replacement_id?: string; drop_values?: boolean };
}

const BLANK_ROWS = 2;

export function withBlankRows(drafts: readonly OptionDraft[]): OptionDraft[] {
  const lacking = BLANK_ROWS - drafts.filter((draft) => !draft.stored && !draft.name).length;
  const blank = (): OptionDraft => ({ id: newId(), name: '', is_default: false, is_active: true });
  return [...drafts, ...Array.from({ length: lacking }, blank)];
}

export function isKept({ stored, name, removal }: OptionDraft): boolean {
  return !removal && Boolean(stored || name.trim());
}

/** Only what was changed here is sent, so that someone else's changes stay. Deletions come last. */
export function optionCalls(property: string, drafts: readonly OptionDraft[]): MutationCall[] {
  const writes = drafts
    .filter(isKept)
    .flatMap(({ id, stored, name, is_default, is_active }, index) => {
      const fields = { name, is_default, is_active, sort_order: (index + 1) * PROPERTY_ORDER_STEP };
      if (!stored) return callOf(createOption, { id, property, ...fields });
      const changed = Object.entries(fields).filter(
        ([key, value]) => stored[key as keyof typeof fields] !== value,
      );
      return changed.length > 0
        ? callOf(updateOption, { id, patch: Object.fromEntries(changed) })
        : [];
    });
  const deletions = drafts.flatMap(({ id, removal }) =>
    removal ? callOf(deleteOption, { id, ...removal }) : [],
  );
  return [...writes, ...deletions];
}
