import type { Editor } from '@tiptap/react';
import type { ReactElement } from 'react';
import { MenuRadioGroup } from '../../../ui/menu-items';
import { currentKind, kindsFor, turnInto } from '../blocks/block-kinds';
import type { TextForm } from '../text-kit';

interface TurnIntoProps {
  editor: Editor;
  form: TextForm;
  /** Selects what is to be turned, if that is not the selection. */
  onBefore?: () => void;
}

export function TurnIntoItems({ editor, form, onBefore }: TurnIntoProps): ReactElement {
  return (
    <MenuRadioGroup
      value={currentKind(editor)}
      onChange={(id) => {
        onBefore?.();
        turnInto(editor, id);
      }}
      options={kindsFor(editor, form).map((kind) => ({
        value: kind.id,
        label: kind.label,
        icon: <kind.icon />,
      }))}
    />
  );
}
