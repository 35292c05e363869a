import { Draft, newId, type Project } from '@slipway/shared-types';
import { useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import { Dialog } from '../../../ui/dialog';
import { currentDescription } from './current-description';
import { IssueForm, type Copying } from './issue-form';
import type { Opening } from './opening';
import { forgetForm, hasText, keepForm, type FormContent } from './unsaved-forms';
import { useFormStore } from './use-form-store';
import { useFormValues } from './use-form-values';

interface NewIssueProps {
  opening: Opening;
  projects: readonly Project[];
  fallback: Project;
  onClose: () => void;
}

/** The create dialog. What it holds is in this browser at every keystroke, and a draft once closed. */
export function NewIssue({ opening, projects, fallback, onClose }: NewIssueProps): ReactElement {
  const { original, filter } = opening;
  const session = useSession();
  const { history } = useRouter();
  const store = useFormStore();
  const [entered, setEntered] = useState(opening.content);
  const [isUnsaved, setUnsaved] = useState(opening.isUnsaved);
  const [copying, setCopying] = useState<Copying>(original && 'waiting');
  const isDraft = useRow(Draft, entered.id) !== undefined;
  const project = projects.find(({ id }) => id === entered.project_id) ?? fallback;
  const values = useFormValues(project.id, entered.values, filter);
  const content = { ...entered, project_id: project.id, values };

  function change(changes: Partial<FormContent>): void {
    const next = { ...content, ...changes };
    setEntered((last) => {
      // What was entered for another type is there again when that type is.
      const property_values = {
        ...last.values.property_values,
        ...changes.values?.property_values,
      };
      return {
        ...last,
        ...changes,
        values: { ...(changes.values ?? last.values), property_values },
      };
    });
    setUnsaved(true);
    if (isDraft || hasText(next)) keepForm(session, next);
    else forgetForm(session, next.id);
  }

  function changeProject(project_id: string): void {
    // The other values are each project's own.
    const { priority, start_date, target_date, assignee_ids } = values;
    if (project_id !== project.id)
      change({
        project_id,
        template_id: null,
        values: { priority, start_date, target_date, assignee_ids },
      });
  }

  function create(wantsMore: boolean): void {
    store.create(content);
    if (!wantsMore) return onClose();
    setEntered({ ...entered, id: newId(), name: '', description_html: '' });
    setCopying(undefined);
  }

  function leave(how?: (content: FormContent) => void): void {
    how?.(content);
    onClose();
  }
  const dismiss = (): void => leave(isUnsaved ? store.putAside : undefined);

  const onNavigated = useEffectEvent(dismiss);
  useEffect(
    () => history.subscribe(({ action }) => action.type === 'REPLACE' || onNavigated()),
    [history],
  );

  const onCopied = useEffectEvent((html: string | undefined) => {
    const copied = { description_html: html ?? '' };
    if (isUnsaved) change(copied);
    else setEntered((last) => ({ ...last, ...copied }));
    setCopying(html === undefined ? 'failed' : undefined);
  });
  useEffect(() => {
    if (!original) return;
    let isWanted = true;
    void currentDescription(session, original).then((html) => isWanted && onCopied(html));
    return () => {
      isWanted = false;
    };
  }, [session, original]);

  return (
    <Dialog open onOpenChange={dismiss} title={isDraft ? 'Draft' : 'New issue'} size="lg">
      <IssueForm
        projects={projects}
        project={project}
        content={content}
        isDraft={isDraft}
        copying={copying}
        onProject={changeProject}
        onChange={change}
        onCreate={create}
        onSave={() => leave(store.save)}
        onDiscard={() => leave(store.discard)}
      />
    </Dialog>
  );
}
