import type { Editor, Extension } from '@tiptap/react';
import { searchItems } from '../../../ui/text-search';
import { BLOCK_KINDS } from '../blocks/block-kinds';
import { INSERTS } from '../blocks/inserts';
import { TABLE_ACTIONS } from '../tables/table-actions';
import { isOffered, type TextAction, type TextForm } from '../text-kit';
import { suggesting } from './suggesting';
import type { Choice } from './suggestion-list';

/** Blocks and inserts, found by typing after a `/`. */
export function slashMenu(inserts: TextAction[], form: TextForm): Extension {
  const groups: [string, TextAction[]][] = [
    ['Blocks', BLOCK_KINDS],
    ['Insert', [...INSERTS, ...inserts]],
    ['This table', TABLE_ACTIONS.flat()],
  ];

  function search(query: string, editor: Editor): readonly Choice[] {
    const offered = groups.flatMap(([group, actions]) =>
      actions
        .filter((action) => isOffered(action, editor, form))
        .map((action) => ({
          label: action.label,
          keywords: [action.keywords ?? ''],
          icon: <action.icon />,
          hint: action.markdown,
          // What is found is listed by how well it matches.
          group: query ? undefined : group,
          pick: () => action.run(editor),
        })),
    );
    return searchItems(offered, query);
  }

  return suggesting({ name: 'slashMenu', label: 'Blocks', char: '/', allowSpaces: true, search });
}
