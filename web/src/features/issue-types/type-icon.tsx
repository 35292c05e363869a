import type { IssueType } from '@slipway/shared-types';
import { Shapes } from 'lucide-react';
import type { ReactElement } from 'react';
import { LogoIcon } from '../projects/project-icon';

/** Without an icon of its own, a type is told from the others by its first letter. */
export function TypeIcon({ type }: { type: Pick<IssueType, 'logo_props' | 'name'> }): ReactElement {
  if (type.logo_props) return <LogoIcon logo={type.logo_props} />;
  const [letter] = type.name.trim();
  if (!letter) return <Shapes className="text-second" />;
  return (
    <span
      aria-hidden
      data-letter={letter.toUpperCase()}
      className="inline-flex size-3.5 shrink-0 items-center justify-center rounded-sm border border-current text-[9px] leading-none font-semibold text-second before:content-[attr(data-letter)]"
    />
  );
}
