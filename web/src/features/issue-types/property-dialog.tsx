import {
  callOf,
  createProperty,
  editedValues,
  kindOf,
  LIMITS,
  newId,
  optionsOf,
  updateProperty,
  type GroupEdit,
  type IssueProperty,
  type IssueType,
  type PropertyKind,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Checkbox } from '../../ui/checkbox';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Popover } from '../../ui/popover';
import { Select, SelectButton } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { optionCalls, withBlankRows } from './option-drafts';
import { OptionList } from './option-list';
import { PROPERTY_KINDS } from './property-kinds';
import { ValuePanel } from './value-panel';
import { valueText } from './value-text';

const KINDS = Object.entries(PROPERTY_KINDS).map(([value, { label, icon: Icon }]) => ({
  value: value as PropertyKind,
  label,
  icon: <Icon />,
}));

function holding(kind: PropertyKind): Pick<IssueProperty, 'property_type' | 'relation_type'> {
  return kind === 'USER' || kind === 'ISSUE'
    ? { property_type: 'RELATION', relation_type: kind }
    : { property_type: kind, relation_type: null };
}

function blankOf(type: IssueType): IssueProperty {
  const words = { name: '', display_name: '', description: '', logo_props: null, settings: {} };
  const flags = { is_active: true, is_required: false, is_multi: false };
  return {
    ...type,
    ...words,
    ...flags,
    ...holding('OPTION'),
    id: newId(),
    issue_type: type.id,
    sort_order: 0,
    default_value: [],
  };
}

interface PropertyDialogProps {
  type: IssueType;
  /** Without one, a property is added. */
  property?: IssueProperty;
  onClose: () => void;
}

export function PropertyDialog({ type, property, onClose }: PropertyDialogProps): ReactElement {
  const { replica } = useSession().client;
  const { submit } = usePerform();
  const [draft, setDraft] = useState(() => property ?? blankOf(type));
  const [options, setOptions] = useState(() =>
    withBlankRows(optionsOf(replica, draft).map((stored) => ({ ...stored, stored }))),
  );
  const change = (patch: Partial<IssueProperty>): void =>
    setDraft((last) => ({ ...last, ...patch }));
  const { id, display_name, description, is_required, is_multi, settings, default_value } = draft;
  const kind = kindOf(draft);

  const form = useForm(['display_name', 'description', 'default_value'], () => {
    const patch = { display_name, description, is_required, is_multi, settings, default_value };
    const call = property
      ? callOf(updateProperty, { id, patch })
      : callOf(createProperty, { id, issue_type: type.id, ...holding(kind), ...patch });
    submit([call, ...(kind === 'OPTION' ? optionCalls(id, options) : [])], {
      label: `Property “${display_name}” saved`,
    });
    onClose();
  });

  function editDefault({ patch, add, remove }: GroupEdit): void {
    const values = { [id]: default_value, ...patch?.property_values };
    change({
      default_value: editedValues(values, add?.property_values, remove?.property_values)[id],
    });
  }

  return (
    <FormDialog
      title={property ? 'Edit property' : `New property of ${type.name}`}
      action={property ? 'Save' : 'Add property'}
      {...{ form, onClose }}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Name"
          maxLength={LIMITS.name}
          error={form.errors.display_name}
          value={display_name}
          onChange={(text) => change({ display_name: text })}
        />
        <Field label="Kind" hint={property && 'This cannot change.'}>
          <Select
            label="Kind"
            disabled={Boolean(property)}
            options={KINDS}
            value={kind}
            onChange={(next) =>
              change({ ...holding(next), is_multi: false, default_value: [], settings: {} })
            }
          />
        </Field>
      </div>
      <TextField
        label="Description (optional)"
        error={form.errors.description}
        value={description}
        onChange={(text) => change({ description: text })}
      />
      {kind === 'OPTION' ? (
        <OptionList
          projectId={type.project_id}
          drafts={options}
          isMulti={is_multi}
          onChange={setOptions}
        />
      ) : (
        <Field label="Default (optional)" error={form.errors.default_value}>
          <Popover
            label="Default"
            className="w-64"
            trigger={
              <SelectButton placeholder="None">
                {valueText(replica, draft, default_value)}
              </SelectButton>
            }
          >
            {(close) => (
              <ValuePanel
                property={{ ...draft, display_name: display_name || 'Default', is_required: false }}
                lists={[default_value]}
                onEdit={editDefault}
                onDone={close}
              />
            )}
          </Popover>
        </Field>
      )}
      <div className="flex flex-col items-start gap-2">
        <Checkbox
          label="Required on new issues"
          checked={is_required}
          onCheckedChange={(isOn) => change({ is_required: isOn })}
        />
        {['OPTION', 'USER', 'ISSUE'].includes(kind) && (
          <Checkbox
            label="Allow several values"
            checked={is_multi}
            onCheckedChange={(isOn) =>
              change({ is_multi: isOn, default_value: default_value.slice(0, 1) })
            }
          />
        )}
        {kind === 'TEXT' && (
          <Checkbox
            label="Allow several lines"
            checked={settings.display_format === 'multi-line'}
            onCheckedChange={(isOn) =>
              change({ settings: isOn ? { display_format: 'multi-line' } : {} })
            }
          />
        )}
      </div>
    </FormDialog>
  );
}
