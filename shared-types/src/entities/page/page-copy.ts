import { LIMITS } from '../../limits';
import type { Label } from '../label/label';
import type { Page } from './page';

const COPY = ' (copy)';

type Copied = 'project_id' | 'name' | 'access' | 'logo_props' | 'color' | 'parent_id' | 'label_ids';

/** The fields of a duplicate. `parent` and `labels` are those of the page's that the user sees. */
export function copyOfPage(
  { project_id, name, access, logo_props, color }: Page,
  parent: Page | undefined,
  labels: readonly Label[],
): Pick<Page, Copied> {
  const start = name.slice(0, LIMITS.name - COPY.length).replace(/\p{Surrogate}$/u, '');
  return {
    project_id,
    name: (start || 'Untitled') + COPY,
    access,
    logo_props,
    color,
    parent_id: parent && !parent.archived_at ? parent.id : null,
    label_ids: labels.map((label) => label.id),
  };
}
