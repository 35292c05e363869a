import { PUBLIC_PROJECT, type Page } from '@slipway/shared-types';
import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { ProjectIcon } from '../projects/project-icon';

/** The page's own icon, or else a sheet in its colour. */
export function PageIcon({ page }: { page: Pick<Page, 'logo_props' | 'color'> }): ReactElement {
  const { logo_props, color } = page;
  if (logo_props) return <ProjectIcon project={{ logo_props, network: PUBLIC_PROJECT }} />;
  return <FileText className="text-third" color={color ?? undefined} />;
}
