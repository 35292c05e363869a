import { BLANK_ISSUE, Issue, parentProblem } from '@slipway/shared-types';
import { CornerLeftUp, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { IconButton } from '../../../ui/icon-button';
import { Popover } from '../../../ui/popover';
import { CustomButtons } from '../../issue-types/custom-buttons';
import { IssuePicker } from '../../issue-widgets/issue-picker';
import { useOfferedFields } from '../properties/offered-fields';
import { PROPERTIES, PROPERTY_NAMES, withEdit, type Property } from '../properties/properties';
import { PropertyPanel } from '../properties/property-panel';
import { PropertyValue } from '../properties/property-value';
import { usePropertyFacts } from '../properties/use-property-facts';
import { useIssueActions } from '../use-issue-actions';
import type { FormContent, FormValues } from './unsaved-forms';

const BUTTON = 'h-auto! min-h-7 max-w-full py-0.5 font-normal';

interface ValuesProps {
  content: FormContent & { values: FormValues };
  onValues: (values: FormValues) => void;
}

interface Picking {
  picking: Property | undefined;
  onPicking: (property: Property | undefined) => void;
}

export function FormProperties({
  picking,
  onPicking,
  ...form
}: ValuesProps & Picking): ReactElement {
  const { values, project_id } = form.content;
  return (
    <PropertyButtons
      {...{ project_id, values, picking, onPicking }}
      names={PROPERTY_NAMES}
      onValues={form.onValues}
    >
      <ParentField {...form} />
    </PropertyButtons>
  );
}

interface PropertyButtonsProps extends Picking {
  project_id: string;
  names: readonly Property[];
  values: FormValues;
  onValues: (values: FormValues) => void;
  children: ReactNode;
}

/** The properties of an issue that does not exist yet, built-in and custom. */
export function PropertyButtons(props: PropertyButtonsProps): ReactElement {
  const { project_id, names, values, onValues, picking, onPicking } = props;
  const isOffered = useOfferedFields([project_id]);
  const facts = usePropertyFacts(values);
  return (
    <div className="flex flex-wrap gap-1.5">
      {names.filter(isOffered).map((property) => {
        const { label, shortcut } = PROPERTIES[property];
        const trigger = (
          <Button
            size="sm"
            aria-label={`${label}: ${facts.text[property] || 'None'}`}
            title={`${label} (${shortcut})`}
            className={BUTTON}
          >
            <PropertyValue property={property} values={values} facts={facts} placeholder={label} />
          </Button>
        );
        return (
          <Popover
            key={property}
            label={label}
            trigger={trigger}
            open={picking === property}
            onOpenChange={(isOpen) => onPicking(isOpen ? property : undefined)}
            className="w-64"
          >
            {(close) => (
              <PropertyPanel
                projectId={project_id}
                property={property}
                values={values}
                onEdit={(edit) => onValues(withEdit(values, edit))}
                onDone={close}
              />
            )}
          </Popover>
        );
      })}
      {props.children}
      <CustomButtons
        projectId={project_id}
        values={values}
        onEdit={(edit) => onValues(withEdit(values, edit))}
        className={BUTTON}
      />
    </div>
  );
}

function ParentField({ content, onValues }: ValuesProps): ReactElement {
  const { id, project_id, values } = content;
  const { replica } = useSession().client;
  const { nameOf } = useIssueActions();
  const parent = useRow(Issue, values.parent_id);
  const [isPicking, setPicking] = useState(false);

  function obstacleTo(issue: Issue): string | undefined {
    const child = { ...issue, ...BLANK_ISSUE, id, parent_id: issue.id };
    return parentProblem(replica, child) && 'Takes no sub-issue';
  }
  function choose(issue: Issue): boolean {
    onValues({ ...values, parent_id: issue.id });
    return true;
  }

  return (
    <span className="flex max-w-full items-center gap-0.5">
      <Button
        size="sm"
        aria-label={`Parent: ${parent ? nameOf(parent) : 'None'}`}
        aria-haspopup="dialog"
        title={parent?.name}
        onClick={() => setPicking(true)}
        className={`${BUTTON} min-w-0 shrink!`}
      >
        <CornerLeftUp className="text-third" />
        <bdi className={parent ? 'truncate' : 'text-third'}>
          {parent ? nameOf(parent) : 'Parent'}
        </bdi>
      </Button>
      {parent && (
        <IconButton
          label="Remove the parent"
          size="xs"
          onClick={() => onValues({ ...values, parent_id: null })}
        >
          <X size={13} />
        </IconButton>
      )}
      {isPicking && (
        <IssuePicker
          title="Set the parent"
          subject={content}
          searches={(project) => project.id === project_id}
          obstacleTo={obstacleTo}
          onChoose={choose}
          onClose={() => setPicking(false)}
        />
      )}
    </span>
  );
}
