import { editedValues } from '../entities/issue-property/issue-values';
import { ISSUE_LIST_FIELDS } from '../entities/issue/issue';
import type { GroupEdit } from './issue-fields';

/** Several edits as one. Of two that set one field, the later counts. */
export function joinEdits(edits: readonly GroupEdit[]): GroupEdit {
  const joined: GroupEdit = {};
  for (const edit of edits) {
    if (edit.patch) {
      const values = { ...joined.patch?.property_values, ...edit.patch.property_values };
      const hasValues = Object.keys(values).length > 0;
      joined.patch = {
        ...joined.patch,
        ...edit.patch,
        ...(hasValues && { property_values: values }),
      };
    }
    for (const part of ['add', 'remove'] as const) {
      const more = edit[part];
      if (!more) continue;
      const lists = (joined[part] ??= {});
      for (const field of ISSUE_LIST_FIELDS) {
        if (more[field]) lists[field] = [...(lists[field] ?? []), ...more[field]];
      }
      if (more.property_values) {
        lists.property_values = editedValues(lists.property_values ?? {}, more.property_values);
      }
    }
  }
  return joined;
}
