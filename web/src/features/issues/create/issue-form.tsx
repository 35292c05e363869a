import { LIMITS, type Project } from '@slipway/shared-types';
import { ChevronDown } from 'lucide-react';
import { Suspense, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { shortcutOf } from '../../../ui/commands';
import { DialogFooter } from '../../../ui/dialog';
import { errorMessage } from '../../../ui/error-message';
import { Input } from '../../../ui/input';
import { isComposing, isTypingTarget } from '../../../ui/keyboard';
import { Picker } from '../../../ui/picker';
import { useStoredValue } from '../../../ui/stored-value';
import { Switch } from '../../../ui/switch';
import { LikelyDuplicates } from '../../duplicates/likely-duplicates';
import { ProjectIcon } from '../../projects/project-icon';
import { TemplateNotice, TemplatePicker } from '../../templates/template-picker';
import { PROPERTIES, PROPERTY_NAMES, type Property } from '../properties/properties';
import { FormProperties } from './form-properties';
import { DescriptionField } from './lazy-description';
import { hasText, type FormContent, type FormValues } from './unsaved-forms';

/** What has become of the description of the issue that is being duplicated. */
export type Copying = 'waiting' | 'failed' | undefined;

interface IssueFormProps {
  projects: readonly Project[];
  project: Project;
  content: FormContent & { values: FormValues };
  /** Whether it has been saved as a draft before. */
  isDraft: boolean;
  copying: Copying;
  onProject: (projectId: string) => void;
  onChange: (changes: Partial<FormContent>) => void;
  /** Throws the reason if the issue is refused. */
  onCreate: (wantsMore: boolean) => void;
  /** The same for saving it as a draft. */
  onSave: () => void;
  onDiscard: () => void;
}

export function IssueForm(props: IssueFormProps): ReactElement {
  const { projects, project, content, isDraft, copying, onChange } = props;
  const title = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const [picking, setPicking] = useState<Property>();
  const [wantsMore, setWantsMore] = useStoredValue<boolean>('create_more', false);
  const [applied, setApplied] = useState(0);
  const isWaiting = copying === 'waiting';
  const isBlank = !isDraft && !hasText(content);

  function attempt(work: () => void): void {
    try {
      work();
      setError(undefined);
    } catch (refusal) {
      setError(errorMessage(refusal));
    }
  }

  function submit(): void {
    title.current?.focus();
    if (!content.name.trim()) setError('Give the issue a title.');
    else if (!isWaiting) attempt(() => props.onCreate(wantsMore && !isDraft));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.key || isComposing(event)) return;
    const key = shortcutOf(event.nativeEvent);
    const property = PROPERTY_NAMES.find((name) => PROPERTIES[name].shortcut === key);
    if (key === 'Mod Enter') submit();
    else if (property && !isTypingTarget(event)) setPicking(property);
    else return;
    event.preventDefault();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onKeyDown={onKeyDown}
      className="flex flex-col gap-3"
    >
      <div className="flex flex-wrap gap-1.5">
        <Picker
          label="Project"
          options={projects.map((row) => ({
            value: row.id,
            label: row.name,
            hint: row.identifier,
            icon: <ProjectIcon project={row} />,
          }))}
          value={project.id}
          onChange={props.onProject}
          trigger={
            <Button
              size="sm"
              aria-label={`Project: ${project.name}`}
              icon={<ProjectIcon project={project} />}
              className="max-w-full self-start"
            >
              <bdi className="truncate">{project.name}</bdi>
              <ChevronDown size={13} className="text-third" />
            </Button>
          }
        />
        <TemplatePicker
          content={content}
          onChange={(changes) => {
            onChange(changes);
            setApplied(applied + 1);
          }}
        />
      </div>
      <Input
        ref={title}
        bare
        aria-label="Title"
        aria-required
        placeholder="Issue title"
        maxLength={LIMITS.name}
        value={content.name}
        onChange={(event) => {
          onChange({ name: event.target.value });
          setError(undefined);
        }}
        className="text-lg font-semibold"
      />
      <div className="min-h-(--document-height) [--document-height:5.5rem]">
        {isWaiting ? (
          <p role="status" className="text-doc text-third">
            Copying the description…
          </p>
        ) : (
          <Suspense>
            <DescriptionField
              key={`${content.id} ${applied}`}
              projectId={project.id}
              initialHtml={content.description_html}
              onChange={(description_html) => onChange({ description_html })}
            />
          </Suspense>
        )}
      </div>
      <FormProperties
        content={content}
        picking={picking}
        onPicking={setPicking}
        onValues={(values) => {
          onChange({ values });
          setError(undefined);
        }}
      />
      <LikelyDuplicates {...content} />
      <TemplateNotice content={content} onChange={onChange} />
      {copying === 'failed' && (
        <Banner kind="warning">
          The description was not copied: this browser does not have it, and could not get it from
          the server.
        </Banner>
      )}
      {error && <Banner kind="error">{error}</Banner>}
      <DialogFooter>
        {!isDraft && (
          <label className="me-auto flex items-center gap-2 text-second max-sm:w-full">
            <Switch checked={wantsMore} onCheckedChange={setWantsMore} />
            Create more
          </label>
        )}
        {!isBlank && (
          <Button variant="ghost" onClick={props.onDiscard}>
            Discard
          </Button>
        )}
        <Button disabled={isBlank || isWaiting} onClick={() => attempt(props.onSave)}>
          Save draft
        </Button>
        <Button type="submit" variant="primary" shortcut="Mod Enter" disabled={isWaiting}>
          Create issue
        </Button>
      </DialogFooter>
    </form>
  );
}
