import { NodeViewContent, NodeViewWrapper, useEditorState } from '@tiptap/react';
import type { NodeViewProps } from '@tiptap/react';
import clsx from 'clsx';
import { ChevronDown, Copy, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { copyText } from '../../../ui/copy-text';
import { IconButton } from '../../../ui/icon-button';
import { Picker } from '../../../ui/picker';
import { toast } from '../../../ui/toast';
import { Diagram, useDrawing } from './diagram';
import { DIAGRAM, languageNamed, LANGUAGES } from './languages';

const PLAIN = { value: null, label: 'Plain text' };

async function copy(code: string): Promise<void> {
  if (await copyText(code)) toast({ kind: 'success', message: 'Code copied' });
  else toast({ kind: 'error', message: 'Select the code and copy it by hand' });
}

/** A diagram shows its source only while the caret is in it, or while it cannot be drawn. */
export function CodeView({ node, editor, getPos, updateAttributes }: NodeViewProps): ReactElement {
  const name: string | null = node.attrs['language'];
  const language = name ? (languageNamed(name) ?? { value: name, label: name }) : PLAIN;
  const code = node.textContent;
  const drawing = useDrawing(name === DIAGRAM ? code : undefined);
  const hasCaret = useEditorState({
    editor,
    selector() {
      const { $head } = editor.state.selection;
      const isInCode = editor.isEditable && $head.parent.attrs['language'] === DIAGRAM;
      return isInCode && $head.before() === getPos();
    },
  });
  const isSourceHidden = drawing !== undefined && 'address' in drawing && !hasCaret;

  function edit(): void {
    const position = getPos();
    if (position === undefined || !editor.isEditable) return;
    editor.commands.setTextSelection(editor.state.doc.resolve(position + 1).end());
    editor.view.focus();
  }

  /** Typing goes on where it was in this block, or else at its end. */
  function resume(): void {
    if (editor.isDestroyed) return;
    const { $head } = editor.state.selection;
    if ($head.depth > 0 && $head.before() === getPos()) editor.view.focus();
    else edit();
  }

  return (
    <NodeViewWrapper className="code-block rounded-lg border bg-app">
      <div
        contentEditable={false}
        // The caret stays where it is. The picker's own presses come by here too.
        onMouseDown={(event) => {
          if (event.target instanceof Node && event.currentTarget.contains(event.target)) {
            event.preventDefault();
          }
        }}
        className="flex h-8 items-center gap-0.5 px-1.5 pt-1 text-sm text-second select-none print:invisible print:h-3"
      >
        <Picker<string | null>
          label="Language"
          options={[PLAIN, ...LANGUAGES]}
          value={language.value}
          onChange={(value) => updateAttributes({ language: value })}
          onOpenChange={(isOpen) => isOpen || setTimeout(resume)}
          trigger={
            <button
              type="button"
              aria-label={`Language: ${language.label}`}
              className="editing-control flex h-6 min-w-0 items-center gap-1 rounded-md px-2 hover:bg-hover"
            >
              <span className="truncate">{language.label}</span>
              <ChevronDown size={12} />
            </button>
          }
        />
        <span className="hidden truncate px-2 in-aria-[readonly=true]:block">{language.label}</span>
        <span className="flex-1" />
        {isSourceHidden && (
          <IconButton label="Edit diagram" className="editing-control" onClick={edit}>
            <Pencil size={13} />
          </IconButton>
        )}
        <IconButton label="Copy code" onClick={() => void copy(code)}>
          <Copy size={13} />
        </IconButton>
      </div>
      {/* Out of sight but in the layout, so that the arrow keys still lead into it. */}
      <pre spellCheck={false} className={clsx(isSourceHidden && 'is-folded')}>
        <NodeViewContent<'code'> as="code" />
      </pre>
      {drawing && (
        <div contentEditable={false} className="select-none" onDoubleClick={edit}>
          <Diagram drawing={drawing} source={code} />
        </div>
      )}
    </NodeViewWrapper>
  );
}
