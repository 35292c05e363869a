import type { WorkspaceSummary } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { pictureUrl } from '../../data/pictures';
import { initials } from '../../ui/initials';

export function WorkspaceMark({
  name,
  logo_url,
}: Pick<WorkspaceSummary, 'name' | 'logo_url'>): ReactElement {
  if (logo_url)
    return (
      <img
        src={pictureUrl(logo_url)}
        alt=""
        className="size-5.5 shrink-0 rounded-md object-cover"
      />
    );
  return (
    <span
      aria-hidden
      className="flex size-5.5 shrink-0 items-center justify-center rounded-md bg-accent text-sm font-semibold text-on-accent"
    >
      {Array.from(initials(name))[0]}
    </span>
  );
}
