import { LIMITS, type Project } from '@slipway/shared-types';
import { ChevronDown } from 'lucide-react';
import { lazy, Suspense, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { DialogFooter } from '../../../ui/dialog';
import { errorMessage } from '../../../ui/error-message';
import { Input } from '../../../ui/input';
import { isComposing } from '../../../ui/keyboard';
import { Picker } from '../../../ui/picker';
import { Popover } from '../../../ui/popover';
import { Switch } from '../../../ui/switch';
import { PROPERTIES, PROPERTY_NAMES, withEdit } from '../properties/properties';
import type { PropertyValues } from '../properties/properties';
import { PropertyPanel } from '../properties/property-panel';
import { PropertyValue } from '../properties/property-value';
import { usePropertyFacts } from '../properties/use-property-facts';

function EditorUnavailable(): ReactElement {
  return <p className="text-third">The editor could not load. Add the description afterwards.</p>;
}

const DescriptionField = lazy(() =>
  import('./description-field').catch(() => ({ default: EditorUnavailable })),
);

export interface IssueText {
  name: string;
  description_html: string;
}

interface IssueFormProps {
  projects: readonly Project[];
  project: Project;
  text: IssueText;
  values: PropertyValues;
  /** Whether it has been saved as a draft before. */
  isDraft: boolean;
  onProject: (projectId: string) => void;
  onText: (changes: Partial<IssueText>) => void;
  onValues: (values: PropertyValues) => void;
  /** Throws the reason if the issue is refused. */
  onCreate: () => void;
  /** The same for saving it as a draft. */
  onSave: () => void;
  onClose: () => void;
}

export function IssueForm(props: IssueFormProps): ReactElement {
  const { projects, project, text, values, onText, onClose } = props;
  const facts = usePropertyFacts(values);
  const title = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const [wantsMore, setWantsMore] = useState(false);
  const [createdCount, setCreatedCount] = useState(0);

  function submit(): void {
    title.current?.focus();
    if (!text.name.trim()) return setError('Give the issue a title.');
    try {
      props.onCreate();
    } catch (refusal) {
      return setError(errorMessage(refusal));
    }
    setError(undefined);
    setCreatedCount(createdCount + 1);
    if (!wantsMore) onClose();
  }

  function save(): void {
    try {
      props.onSave();
    } catch (refusal) {
      return setError(errorMessage(refusal));
    }
    onClose();
  }

  function submitOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isComposing(event)) return;
    event.preventDefault();
    submit();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onKeyDown={submitOnShortcut}
      className="flex flex-col gap-3"
    >
      <Picker
        label="Project"
        options={projects.map(({ id, name, identifier }) => ({
          value: id,
          label: name,
          hint: identifier,
        }))}
        value={project.id}
        onChange={props.onProject}
        trigger={
          <Button
            size="sm"
            aria-label={`Project: ${project.name}`}
            className="max-w-full self-start"
          >
            <bdi className="truncate">{project.name}</bdi>
            <ChevronDown size={13} className="text-third" />
          </Button>
        }
      />
      <Input
        ref={title}
        bare
        aria-label="Title"
        aria-required
        placeholder="Issue title"
        maxLength={LIMITS.name}
        value={text.name}
        onChange={(event) => {
          onText({ name: event.target.value });
          setError(undefined);
        }}
        className="text-lg font-semibold"
      />
      <div className="min-h-(--document-height) [--document-height:5.5rem]">
        <Suspense>
          <DescriptionField
            key={createdCount}
            projectId={project.id}
            initialHtml={text.description_html}
            onChange={(description_html) => onText({ description_html })}
          />
        </Suspense>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {PROPERTY_NAMES.map((property) => {
          const { label } = PROPERTIES[property];
          const trigger = (
            <Button
              size="sm"
              aria-label={`${label}: ${facts.text[property] || 'None'}`}
              className="h-auto! min-h-7 max-w-full py-0.5 font-normal"
            >
              <PropertyValue
                property={property}
                values={values}
                facts={facts}
                placeholder={label}
              />
            </Button>
          );
          return (
            <Popover key={property} label={label} trigger={trigger} className="w-64">
              {(close) => (
                <PropertyPanel
                  projectId={project.id}
                  property={property}
                  values={values}
                  onEdit={(edit) => props.onValues(withEdit(values, edit))}
                  onDone={close}
                />
              )}
            </Popover>
          );
        })}
      </div>
      {error && <Banner kind="error">{error}</Banner>}
      <DialogFooter>
        {!props.isDraft && (
          <label className="me-auto flex items-center gap-2 text-second">
            <Switch checked={wantsMore} onCheckedChange={setWantsMore} />
            Create more
          </label>
        )}
        <Button
          disabled={!props.isDraft && !text.name.trim() && !text.description_html}
          onClick={save}
        >
          {props.isDraft ? 'Save' : 'Save as draft'}
        </Button>
        <Button type="submit" variant="primary" shortcut="Mod Enter">
          Create issue
        </Button>
      </DialogFooter>
    </form>
  );
}
