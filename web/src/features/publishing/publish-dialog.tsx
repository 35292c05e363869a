import {
  callOf,
  can,
  LAYOUT_NAMES,
  Page,
  Publication,
  publicationId,
  publish,
  PUBLISHED_LAYOUTS,
  publishedPath,
  unpublish,
  unpublishable,
  USUAL_LAYOUTS,
  View,
  type ViewProps,
} from '@slipway/shared-types';
import { ExternalLink } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyField } from '../../ui/copy-field';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { publishRequests, type PublishRequest } from './publish-requests';

const ISSUE_FACTS =
  'titles, descriptions with their images, states, priorities, labels, dates and assignees’ names. They see no comments, attachments or e-mail addresses, and can change nothing.';
const WHAT_IS_SHOWN = {
  project: `Anyone with the link sees this project’s issues, live: ${ISSUE_FACTS}`,
  view: `Anyone with the link sees the issues that pass this view’s saved filter, live: ${ISSUE_FACTS}`,
  page: 'Anyone with the link reads this page’s title, text and images as they are written. They see no comments, files, sub-pages or history, and can change nothing.',
};

interface LayoutChoiceProps {
  chosen: ViewProps;
  isDisabled: boolean;
  onChange(change: Partial<ViewProps>): void;
}

function LayoutChoice({ chosen, isDisabled, onChange }: LayoutChoiceProps): ReactElement {
  const isLast = Object.values(chosen).filter(Boolean).length === 1;
  return (
    <fieldset className="flex flex-wrap gap-x-4 gap-y-2">
      <legend className="mb-2 text-sm font-medium">Layouts that visitors can choose</legend>
      {(Object.keys(PUBLISHED_LAYOUTS) as (keyof ViewProps)[]).map((name) => (
        <label key={name} className="flex items-center gap-1.5">
          <Checkbox
            checked={chosen[name]}
            disabled={isDisabled || (isLast && chosen[name])}
            onCheckedChange={(isOn) => onChange({ [name]: isOn === true })}
          />
          {LAYOUT_NAMES[PUBLISHED_LAYOUTS[name]]}
        </label>
      ))}
    </fieldset>
  );
}

function PublishDialog({ kind, id, onClose }: PublishRequest & { onClose(): void }): ReactElement {
  const { replica } = useSession().client;
  const { perform, submit } = usePerform();
  const rights = useRights();
  const isOffline = useLink() === 'offline';
  const publication = useRow(Publication, publicationId(kind, id));
  const owned = [useRow(View, id), useRow(Page, id)].find(Boolean);
  const mayPublish = owned ? can.publish(rights, owned) : can.manageProject(rights, id);
  const obstacle = unpublishable(replica, kind, id);
  const [layouts, setLayouts] = useState<ViewProps>(USUAL_LAYOUTS);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const noun = kind === 'project' ? 'board' : kind;
  const link = publication?.anchor && absoluteUrl(publishedPath(publication));

  function set(view_props: Partial<ViewProps>): void {
    const label = publication ? 'Published layouts changed' : `The ${noun} is published`;
    perform(callOf(publish, { [`${kind}_id`]: id, view_props }), { label });
  }

  if (isWithdrawing && publication) {
    const label = isOffline
      ? `The ${noun} stays public until you are back online`
      : `The ${noun} is no longer published`;
    return (
      <ConfirmDialog
        open
        title={`Unpublish this ${noun}?`}
        consequence="Visitors are cut off, and the link stops working for good. Publishing again gives another."
        confirmLabel="Unpublish"
        onOpenChange={onClose}
        onConfirm={() =>
          submit(callOf(unpublish, { id: publication.id }), { label, announce: true })
        }
      />
    );
  }
  return (
    <Dialog
      open
      title={publication ? `This ${noun} is published` : `Publish this ${noun}`}
      description={WHAT_IS_SHOWN[kind]}
      onOpenChange={onClose}
    >
      {obstacle && <Banner kind="warning">{obstacle}</Banner>}
      {link && (
        <div className="flex gap-2">
          <CopyField label="Public link" value={link} />
          <Button asChild icon={<ExternalLink />}>
            <a href={link} target="_blank" rel="noreferrer">
              Open
            </a>
          </Button>
        </div>
      )}
      {publication && !link && (
        <p role="status" className="flex h-8 items-center text-second">
          {isOffline ? 'It gets its link once you are back online.' : 'Making the link…'}
        </p>
      )}
      {kind !== 'page' && (
        <LayoutChoice
          chosen={publication?.view_props ?? layouts}
          isDisabled={!mayPublish}
          onChange={(change) => (publication ? set(change) : setLayouts({ ...layouts, ...change }))}
        />
      )}
      <DialogFooter>
        {publication && mayPublish && (
          <Button className="me-auto" onClick={() => setWithdrawing(true)}>
            Unpublish…
          </Button>
        )}
        <Button onClick={onClose}>{publication ? 'Done' : 'Cancel'}</Button>
        {!publication && mayPublish && (
          <Button variant="primary" disabled={Boolean(obstacle)} onClick={() => set(layouts)}>
            Publish
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}

export function PublishDialogHost(): ReactElement | null {
  const [request, setRequest] = useState<PublishRequest>();
  useEffect(() => publishRequests.listen(setRequest), []);
  return request ? <PublishDialog {...request} onClose={() => setRequest(undefined)} /> : null;
}
