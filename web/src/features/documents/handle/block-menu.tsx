import { calloutKind } from '@slipway/shared-types/editor/schema';
import { Selection } from '@tiptap/pm/state';
import type { Editor } from '@tiptap/react';
import { ArrowDown, ArrowUp, CopyPlus, Info, Plus, Repeat2, Table, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuItem, MenuSeparator, SubMenu } from '../../../ui/menu-items';
import { turnInto } from '../blocks/block-kinds';
import { CalloutKindItems } from '../blocks/callout-view';
import { TABLE_ACTIONS } from '../tables/table-actions';
import { ActionItems } from '../toolbar/editor-menu';
import { TurnIntoItems } from '../toolbar/turn-into';
import { addBlockBelow, deleteBlock, duplicateBlock, stepBlock, stepTarget } from './block-edits';
import { blockOf, type Block } from './blocks';

/** A quote or a callout is turned as a whole; of other blocks, the first line. */
function selectText(editor: Editor, { node, from, to }: Block): void {
  const { doc } = editor.state;
  const start = Selection.near(doc.resolve(from)).from;
  const isWhole = node.type.name === 'blockquote' || node.type.name === 'callout';
  const end = isWhole ? Selection.near(doc.resolve(to), -1).to : start;
  editor.commands.setTextSelection({ from: start, to: end });
}

export function BlockMenu(props: { editor: Editor; element: Element }): ReactElement | null {
  const { editor, element } = props;
  const { view } = editor;
  const shown = blockOf(view, element);
  if (!shown) return null;

  /** The block is looked up again, as others may have typed since the menu opened. */
  const withBlock = (edit: (block: Block) => void) => (): void => {
    const block = blockOf(view, element);
    if (block) edit(block);
  };
  const { type, attrs } = shown.node;
  const cannotMove = (step: 1 | -1): boolean =>
    stepTarget(view.state.doc, shown, step) === undefined;

  return (
    <>
      {type.name === 'table' && (
        <SubMenu label="Table" icon={<Table />}>
          <ActionItems editor={editor} actions={TABLE_ACTIONS.flat()} />
        </SubMenu>
      )}
      {type.name !== 'table' && !type.isAtom && (
        <SubMenu label="Turn into" icon={<Repeat2 />}>
          <TurnIntoItems
            editor={editor}
            form="full"
            onTurn={(id) =>
              withBlock((block) => {
                selectText(editor, block);
                turnInto(editor, id);
                editor.commands.setTextSelection(editor.state.selection.$to.end());
              })()
            }
          />
        </SubMenu>
      )}
      {type.name === 'callout' && (
        <SubMenu label="Kind" icon={<Info />}>
          <CalloutKindItems
            kind={calloutKind.catch('note').parse(attrs['kind'])}
            onChange={(kind) =>
              withBlock(({ from }) =>
                view.dispatch(view.state.tr.setNodeAttribute(from, 'kind', kind)),
              )()
            }
          />
        </SubMenu>
      )}
      <MenuItem
        icon={<Plus />}
        // Once the menu has let go of the focus, which the slash menu needs in the text.
        onSelect={() => void setTimeout(withBlock((block) => addBlockBelow(view, block)))}
      >
        Add block below
      </MenuItem>
      <MenuItem
        icon={<CopyPlus />}
        shortcut="Mod D"
        onSelect={withBlock((block) => duplicateBlock(view, block))}
      >
        Duplicate
      </MenuItem>
      <MenuItem
        icon={<ArrowUp />}
        shortcut="Mod Shift ArrowUp"
        disabled={cannotMove(-1)}
        onSelect={withBlock((block) => stepBlock(view, block, -1))}
      >
        Move up
      </MenuItem>
      <MenuItem
        icon={<ArrowDown />}
        shortcut="Mod Shift ArrowDown"
        disabled={cannotMove(1)}
        onSelect={withBlock((block) => stepBlock(view, block, 1))}
      >
        Move down
      </MenuItem>
      <MenuSeparator />
      <MenuItem danger icon={<Trash2 />} onSelect={withBlock((block) => deleteBlock(view, block))}>
        Delete
      </MenuItem>
    </>
  );
}
