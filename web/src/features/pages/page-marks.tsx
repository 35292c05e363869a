import { PRIVATE_PAGE, type Page } from '@slipway/shared-types';
import { EyeOff, Lock } from 'lucide-react';
import type { ReactElement } from 'react';

/** The small signs after a title. */
export function PageMarks({ page }: { page: Page }): ReactElement {
  const marks = [
    page.access === PRIVATE_PAGE && { name: 'Private', Icon: EyeOff },
    page.is_locked && { name: 'Locked', Icon: Lock },
  ].filter((mark) => mark !== false);
  return (
    <>
      {marks.map(({ name, Icon }) => (
        <span key={name} role="img" aria-label={name} title={name} className="text-third">
          <Icon size={13} />
        </span>
      ))}
    </>
  );
}
