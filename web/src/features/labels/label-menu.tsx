import { labelsInside, labelTree, type Label, type LabelNode } from '@slipway/shared-types';
import { ArrowDown, ArrowUp, Ellipsis, IndentDecrease, IndentIncrease, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ColorDot } from '../../ui/color-picker';
import { Dialog } from '../../ui/dialog';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuSeparator } from '../../ui/menu-items';
import { PickerList } from '../../ui/picker-list';

interface LabelMenuProps {
  node: LabelNode;
  labels: readonly Label[];
  onPlace: (parent: string | null, index?: number) => void;
  onDelete: () => void;
}

function ParentList({
  node,
  labels,
  onPlace,
  onDone,
}: LabelMenuProps & { onDone: () => void }): ReactElement {
  const options = labelTree(labels)
    .filter(({ label, ancestors }) => ![label, ...ancestors].includes(node.label))
    .map(({ label, ancestors }) => ({
      value: label.id,
      label: label.name,
      hint: ancestors.at(-1)?.name,
      icon: <ColorDot color={label.color} />,
    }));
  return (
    <PickerList
      label="Parent label"
      searchPlaceholder={`Move “${node.label.name}” inside…`}
      emptyText="There is no other label"
      options={options}
      value={node.label.parent ?? undefined}
      onChange={(parent) => onPlace(parent)}
      onDone={onDone}
    />
  );
}

/** The keyboard's way to do what a drag does. */
export function LabelMenu(props: LabelMenuProps): ReactElement {
  const { node, labels, onPlace, onDelete } = props;
  const { label, ancestors } = node;
  const [isChoosing, setChoosing] = useState(false);
  const siblings = labelsInside(labels, label.parent);
  const index = siblings.indexOf(label);
  const outer = ancestors.at(-1);

  const trigger = (
    <IconButton label={`Actions for ${label.name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <>
      <Menu align="end" trigger={trigger}>
        <MenuItem
          icon={<ArrowUp />}
          disabled={index === 0}
          onSelect={() => onPlace(label.parent, index - 1)}
        >
          Move up
        </MenuItem>
        <MenuItem
          icon={<ArrowDown />}
          disabled={index === siblings.length - 1}
          onSelect={() => onPlace(label.parent, index + 1)}
        >
          Move down
        </MenuItem>
        <MenuItem icon={<IndentIncrease />} onSelect={() => setChoosing(true)}>
          Move inside…
        </MenuItem>
        {outer && (
          <MenuItem
            icon={<IndentDecrease />}
            onSelect={() =>
              onPlace(outer.parent, labelsInside(labels, outer.parent).indexOf(outer) + 1)
            }
          >
            Move out of {outer.name}
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem danger icon={<Trash2 />} onSelect={onDelete}>
          Delete
        </MenuItem>
      </Menu>
      <Dialog open={isChoosing} onOpenChange={setChoosing} title="Choose a parent label" bare>
        <ParentList {...props} onDone={() => setChoosing(false)} />
      </Dialog>
    </>
  );
}
