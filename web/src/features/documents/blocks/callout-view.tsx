import { calloutKind, type CalloutKind } from '@slipway/shared-types/editor/schema';
import { NodeViewContent, NodeViewWrapper, type NodeViewProps } from '@tiptap/react';
import { Info, Lightbulb, MessageSquareWarning, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuRadioGroup } from '../../../ui/menu-items';
import { EditorMenu } from '../toolbar/editor-menu';

const LOOKS = {
  note: { label: 'Note', icon: <Info />, color: 'blue' },
  tip: { label: 'Tip', icon: <Lightbulb />, color: 'green' },
  important: { label: 'Important', icon: <MessageSquareWarning />, color: 'purple' },
  warning: { label: 'Warning', icon: <TriangleAlert />, color: 'yellow' },
  caution: { label: 'Caution', icon: <OctagonAlert />, color: 'red' },
};
const OPTIONS = calloutKind.options.map((value) => ({ value, ...LOOKS[value] }));
const ICON_CLASS = 'size-5.5 items-center justify-center rounded-md text-(--ink)';

interface KindItemsProps {
  kind: CalloutKind;
  onChange: (kind: CalloutKind) => void;
}

export function CalloutKindItems({ kind, onChange }: KindItemsProps): ReactElement {
  return <MenuRadioGroup value={kind} options={OPTIONS} onChange={onChange} />;
}

export function CalloutView({ node, editor, updateAttributes }: NodeViewProps): ReactElement {
  const kind = calloutKind.catch('note').parse(node.attrs['kind']);
  const { label, icon, color } = LOOKS[kind];
  return (
    <NodeViewWrapper role="note" aria-label={label} data-color={color} className="callout">
      <div contentEditable={false} className="select-none">
        <EditorMenu
          editor={editor}
          trigger={
            <button
              type="button"
              aria-label={`Kind of callout: ${label}`}
              className={`${ICON_CLASS} editing-control flex hover:bg-(--wash)`}
            >
              {icon}
            </button>
          }
        >
          <CalloutKindItems kind={kind} onChange={(next) => updateAttributes({ kind: next })} />
        </EditorMenu>
        <span className={`${ICON_CLASS} hidden in-aria-[readonly=true]:flex print:flex`}>
          {icon}
        </span>
      </div>
      <NodeViewContent className="min-w-0 flex-1" />
    </NodeViewWrapper>
  );
}
