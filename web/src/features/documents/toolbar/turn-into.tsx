import type { Editor } from '@tiptap/react';
import type { ReactElement } from 'react';
import { MenuRadioGroup } from '../../../ui/menu-items';
import { currentKind, kindsFor } from '../blocks/block-kinds';
import type { TextForm } from '../text-kit';

interface TurnIntoProps {
  editor: Editor;
  form: TextForm;
  onTurn: (id: string) => void;
}

export function TurnIntoItems({ editor, form, onTurn }: TurnIntoProps): ReactElement {
  return (
    <MenuRadioGroup
      value={currentKind(editor)}
      onChange={onTurn}
      options={kindsFor(editor, form).map((kind) => ({
        value: kind.id,
        label: kind.label,
        icon: <kind.icon />,
      }))}
    />
  );
}
