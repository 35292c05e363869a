import type { IssueType } from '@slipway/shared-types';
import { Shapes } from 'lucide-react';
import type { ReactElement } from 'react';
import { LogoIcon } from '../projects/project-icon';

export function TypeIcon({ type }: { type: Pick<IssueType, 'logo_props'> }): ReactElement {
  return type.logo_props ? <LogoIcon logo={type.logo_props} /> : <Shapes className="text-second" />;
}
