import { findTable } from '@tiptap/pm/tables';
import { useEditorState, type Editor } from '@tiptap/react';
import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { OVERLAY_CLASS } from '../../../ui/overlay';
import { ActionItems, BackToText, EditorMenu } from '../toolbar/editor-menu';
import { ToolButton } from '../toolbar/format-buttons';
import { useBox } from '../toolbar/use-box';
import { CELL_ACTIONS, COLUMN_ACTIONS, ROW_ACTIONS, WHOLE_TABLE_ACTIONS } from './table-actions';

const MENUS = { Row: ROW_ACTIONS, Column: COLUMN_ACTIONS, Table: WHOLE_TABLE_ACTIONS };
const ROOM_ABOVE_PX = 38;

function currentTable(editor: Editor): Element | undefined {
  const table = editor.isDestroyed ? null : findTable(editor.state.selection.$from);
  const dom = table && editor.view.nodeDOM(table.pos);
  return dom instanceof Element ? dom : undefined;
}

/** Sits above the table that the caret is in, and stays in sight along a tall one. */
export function TableTools({ editor }: { editor: Editor }): ReactElement | null {
  const [openMenu, setOpenMenu] = useState<string>();
  const table = useEditorState({
    editor,
    selector: () => currentTable(editor),
    equalityFn: Object.is,
  });
  const offered = useEditorState({
    editor,
    selector: () => CELL_ACTIONS.map((action) => action.isOffered?.(editor)),
  });
  const box = useBox(editor, table);
  if (!box) return null;

  return (
    <div
      style={{ ...box, top: box.top - ROOM_ABOVE_PX }}
      className={clsx(
        'pointer-events-none absolute z-10 print:hidden',
        !openMenu && 'invisible group-focus-within/text:visible',
      )}
    >
      <div className={clsx(OVERLAY_CLASS, 'pointer-events-auto sticky top-1 ms-auto w-fit p-0.5')}>
        <BackToText editor={editor}>
          <Toolbar.Root
            aria-label="Table"
            className="flex items-center gap-0.5"
            onMouseDown={(event) => event.preventDefault()}
          >
            {CELL_ACTIONS.filter((_action, index) => offered[index]).map((action) => (
              <ToolButton
                key={action.label}
                label={action.label}
                onClick={() => action.run(editor)}
              >
                <action.icon />
              </ToolButton>
            ))}
            {Object.entries(MENUS).map(([label, actions]) => (
              <EditorMenu
                key={label}
                editor={editor}
                open={openMenu === label}
                onOpenChange={(isOpen) =>
                  setOpenMenu((last) => (isOpen ? label : last === label ? undefined : last))
                }
                trigger={
                  <Toolbar.Button asChild>
                    <Button size="sm" variant="ghost">
                      {label}
                      <ChevronDown size={12} />
                    </Button>
                  </Toolbar.Button>
                }
              >
                <ActionItems editor={editor} actions={actions} />
              </EditorMenu>
            ))}
          </Toolbar.Root>
        </BackToText>
      </div>
    </div>
  );
}
