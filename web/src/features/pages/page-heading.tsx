import {
  callOf,
  can,
  canWritePage,
  Label,
  labelPage,
  LIMITS,
  Member,
  updatePage,
  type Page,
} from '@slipway/shared-types';
import { Ban, Palette, SmilePlus, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRow, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ColorDot, SWATCHES } from '../../ui/color-picker';
import { EditableText } from '../../ui/editable-text';
import { Picker } from '../../ui/picker';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import { useWorkRights } from '../members/use-work-rights';
import { IconPicker } from '../projects/icon-picker';
import { PageIcon } from './page-icon';
import { pageTitle, UNTITLED } from './page-title';
import { useLabelChoices } from './use-label-choices';

const COLORS = [
  { value: null, label: 'No colour', icon: <Ban /> },
  ...SWATCHES.map(({ name, color }) => ({
    value: color,
    label: name,
    icon: <ColorDot color={color} />,
  })),
];
const LARGE_ICON =
  '-ms-1.5 flex size-11 items-center justify-center rounded-lg [&>*]:size-8! [&>*]:text-[1.75rem]!';

function PageLabels({ page }: { page: Page }): ReactElement {
  const { perform } = usePerform();
  const options = useLabelChoices(page.project_id);
  const canEdit = can.editPage(useWorkRights(), page);
  const labels = useRows(Label).filter(({ id }) => page.label_ids.includes(id));
  return (
    <>
      {labels.map(({ id, name, color }) => (
        <Chip key={id} color={color}>
          {name}
        </Chip>
      ))}
      {canEdit && (
        <Picker
          multiple
          label="Labels"
          options={options}
          emptyText={options.length > 0 ? undefined : 'Labels are made in a project’s settings.'}
          value={page.label_ids}
          onChange={(_all, { value, selected }) =>
            perform(callOf(labelPage, { id: page.id, label_ids: [value], is_on: selected }), {
              label: `Label ${selected ? 'added' : 'removed'}`,
            })
          }
          trigger={
            <Button size="sm" variant="ghost" icon={<Tag size={13} />} className="print:hidden">
              Labels
            </Button>
          }
        />
      )}
    </>
  );
}

/** A page's icon, title and properties. `onEnter` moves on from the title to the text. */
export function PageHeading({ page, onEnter }: { page: Page; onEnter(): void }): ReactElement {
  const { perform, submit } = usePerform();
  const canWrite = canWritePage(useWorkRights(), page);
  const owner = useRow(Member, page.owned_by)?.display_name ?? UNKNOWN_MEMBER;
  const editor = useRow(Member, page.updated_by)?.display_name ?? UNKNOWN_MEMBER;
  const { id } = page;

  const iconPicker = (trigger: ReactElement): ReactElement => (
    <IconPicker
      value={page.logo_props}
      onChange={(logo_props) =>
        perform(callOf(updatePage, { id, patch: { logo_props } }), { label: 'Icon changed' })
      }
      disabled={!canWrite}
      trigger={trigger}
    />
  );
  const Frame = canWrite ? 'button' : 'span';
  const icon = (
    <Frame
      aria-label={canWrite ? 'Change the icon' : undefined}
      className={`${LARGE_ICON} enabled:hover:bg-hover`}
    >
      <PageIcon page={page} />
    </Frame>
  );

  return (
    <header className="flex flex-col gap-2">
      {page.logo_props && iconPicker(icon)}
      <div className="print:hidden">
        <EditableText
          recordId={id}
          value={page.name}
          onSave={(name) =>
            submit(callOf(updatePage, { id, patch: { name } }), { label: 'Page renamed' })
          }
          onEnter={onEnter}
          label="Page title"
          placeholder={UNTITLED}
          maxLength={LIMITS.name}
          readOnly={!canWrite}
          autoFocus={canWrite && !page.name}
          className="text-[1.625rem] leading-8 font-semibold tracking-tight"
        />
      </div>
      {/* A field keeps the height that it has on screen, and would cut off a title on paper. */}
      <div
        dir="auto"
        data-title={pageTitle(page)}
        className="hidden text-[1.625rem] leading-8 font-semibold before:content-[attr(data-title)] print:block"
      />
      <div className="flex flex-wrap items-center gap-x-1 gap-y-1.5 text-sm text-second">
        <span className="me-2 flex min-w-0 flex-wrap items-center gap-x-1.5">
          <MemberAvatar userId={page.owned_by} size="xs" decorative />
          <bdi title="Owner" className="max-w-48 truncate">
            {owner}
          </bdi>
          <span className="text-third print:hidden">
            · edited <TimeAgo time={page.updated_at} /> ago
            {page.updated_by !== page.owned_by && ` by ${editor}`}
          </span>
        </span>
        <PageLabels page={page} />
        {canWrite && (
          <span className="flex gap-1 print:hidden">
            {!page.logo_props &&
              iconPicker(
                <Button size="sm" variant="ghost" icon={<SmilePlus size={13} />}>
                  Icon
                </Button>,
              )}
            <Picker<string | null>
              label="Colour"
              options={COLORS}
              value={page.color}
              onChange={(color) =>
                perform(callOf(updatePage, { id, patch: { color } }), { label: 'Colour changed' })
              }
              trigger={
                <Button size="sm" variant="ghost" icon={<Palette size={13} />}>
                  Colour
                </Button>
              }
            />
          </span>
        )}
      </div>
    </header>
  );
}
