import {
  callOf,
  can,
  createView,
  LIMITS,
  newId,
  PRIVATE_VIEW,
  PUBLIC_VIEW,
  Signal,
  updateView,
  USUAL_ISSUE_ORDER,
  type View,
} from '@slipway/shared-types';
import { useNavigate, useParams } from '@tanstack/react-router';
import { Layers2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { Dialog } from '../../ui/dialog';
import { FormFooter } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Switch } from '../../ui/switch';
import { Textarea } from '../../ui/textarea';
import { useCanSaveViews } from './use-can-save-views';
import { viewLink } from './view-link';

export type ViewContent = Pick<View, 'filters' | 'display_filters' | 'display_properties'>;

type Request =
  | { view: View }
  | {
      view?: undefined;
      project_id: string | null;
      content?: ViewContent;
      name?: string;
      onSaved?(): void;
    };

const requested = new Signal<Request>();

/** Opens the dialog that names a new view, or changes the name and access of one. */
export function openViewDialog(request: Request): void {
  requested.emit(request);
}

/** Mount it once per workspace. It also offers a command for a new view on every screen. */
export function ViewDialogHost(): ReactElement {
  const [request, setRequest] = useState<Request>();
  useEffect(() => requested.listen(setRequest), []);
  const close = (): void => setRequest(undefined);
  const project_id = useParams({ strict: false, select: (params) => params.projectId ?? null });
  const create = { label: 'New view', icon: Layers2, run: () => setRequest({ project_id }) };
  useCommands(useCanSaveViews(project_id) ? [create] : []);
  return (
    <Dialog
      open={request !== undefined}
      onOpenChange={close}
      title={request?.view ? 'Edit view' : 'New view'}
    >
      {request && <ViewForm request={request} onClose={close} />}
    </Dialog>
  );
}

function ViewForm({ request, onClose }: { request: Request; onClose: () => void }): ReactElement {
  const { slug } = useSession();
  const { submit } = usePerform();
  const navigate = useNavigate();
  const rights = useRights();
  const { view } = request;
  const { project_id, name: firstName = '' } = request.view ?? request;
  const [name, setName] = useState(firstName);
  const [description, setDescription] = useState(view?.description ?? '');
  const [access, setAccess] = useState(view?.access ?? PUBLIC_VIEW);

  const form = useForm(['name', 'description'], () => {
    const patch = { name, description, access };
    const named = `View “${name.trim() || 'Untitled'}”`;
    if (request.view) {
      submit(callOf(updateView, { id: request.view.id, patch }), { label: `${named} changed` });
    } else {
      const place = { id: newId(), project_id };
      const content = request.content ?? { display_filters: { order_by: USUAL_ISSUE_ORDER } };
      submit(callOf(createView, { ...place, ...patch, ...content }), {
        label: `${named} saved`,
      });
      request.onSaved?.();
      void navigate(viewLink(slug, place));
    }
    onClose();
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <Field label="Name" error={form.errors.name}>
        <Input
          placeholder="Untitled"
          maxLength={LIMITS.name}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Field label="Description" error={form.errors.description}>
        <Textarea
          maxLength={LIMITS.summary}
          value={description}
          onChange={({ target }) => setDescription(target.value)}
        />
      </Field>
      {(!view || can.shareView(rights, view)) && (
        <label className="flex items-center gap-2">
          <Switch
            checked={access === PRIVATE_VIEW}
            onCheckedChange={(isPrivate) => setAccess(isPrivate ? PRIVATE_VIEW : PUBLIC_VIEW)}
          />
          Private
          <span className="text-second">
            {access === PRIVATE_VIEW
              ? 'Only you see it.'
              : `Now seen by ${project_id ? 'everyone in the project' : 'all members'}.`}
          </span>
        </label>
      )}
      <FormFooter form={form} action="Save view" onClose={onClose} />
    </form>
  );
}
