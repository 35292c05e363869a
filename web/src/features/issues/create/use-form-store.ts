import {
  callOf,
  createDraft,
  createIssue,
  deleteDrafts,
  Draft,
  newId,
  publishDraft,
  Refusal,
  updateDraft,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { toast } from '../../../ui/toast';
import { useIssueActions } from '../use-issue-actions';
import { openDraft } from './draft-requests';
import { forgetForm, hasText, keepForm, type FormContent } from './unsaved-forms';

export const DRAFT_TOAST = 'draft';

/** The ways in which the dialog's content leaves it. Each is a step that can be undone. */
export interface FormStore {
  /** Throws the reason if the issue is refused. */
  create(content: FormContent): void;
  /** The same for a draft. */
  save(content: FormContent): void;
  /** Saves a draft, or if that is refused leaves the content in this browser and says so. */
  putAside(content: FormContent): void;
  discard(content: FormContent): void;
}

function fieldsOf({ id: _id, values, ...text }: FormContent) {
  return { ...values, ...text };
}

export function useFormStore(): FormStore {
  const session = useSession();
  const { perform, submit } = usePerform();
  const actions = useIssueActions();
  const isDraft = (id: string): boolean => session.client.replica.get(Draft, id) !== undefined;

  function write(content: FormContent): void {
    const { id } = content;
    const call = isDraft(id)
      ? callOf(updateDraft, { id, patch: fieldsOf(content) })
      : callOf(createDraft, { id, ...fieldsOf(content) });
    submit(call, { label: 'Draft saved' });
  }

  function remove(id: string): void {
    forgetForm(session, id);
    if (isDraft(id))
      perform(callOf(deleteDrafts, { ids: [id] }), { label: 'Draft discarded', announce: true });
  }

  function announce(id: string, refusal?: Refusal): void {
    toast({
      key: DRAFT_TOAST,
      ...(refusal
        ? { kind: 'error', message: 'The draft is only in this browser', detail: refusal.message }
        : { kind: 'success', message: 'Draft saved' }),
      action: { label: 'Open', run: () => openDraft(id) },
      otherAction: { label: 'Discard', run: () => remove(id) },
    });
  }

  function refusalOfWriting(content: FormContent): Refusal | undefined {
    try {
      write(content);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  return {
    create(content) {
      const { project_id, name } = content;
      const id = newId();
      const label = `“${name.trim()}” created`;
      // Saved by itself first: if that is refused, the draft must not be published as it was.
      if (isDraft(content.id)) write(content);
      const call = isDraft(content.id)
        ? callOf(publishDraft, { id: content.id, new_id: id })
        : callOf(createIssue, { id, ...fieldsOf(content), placement: 'first' });
      submit(call, { label });
      forgetForm(session, content.id);
      const action = { label: 'Open', run: () => actions.open({ id, project_id }) };
      toast({ kind: 'success', key: 'issue-created', message: label, action });
    },
    save(content) {
      write(content);
      forgetForm(session, content.id);
      announce(content.id);
    },
    putAside(content) {
      if (!hasText(content) && !isDraft(content.id)) return;
      const refusal = refusalOfWriting(content);
      if (refusal) keepForm(session, content);
      else forgetForm(session, content.id);
      announce(content.id, refusal);
    },
    discard(content) {
      // Written first, so that Undo brings back what was on screen.
      refusalOfWriting(content);
      remove(content.id);
    },
  };
}
