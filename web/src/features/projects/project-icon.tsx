import { PUBLIC_PROJECT, type Project } from '@slipway/shared-types';
import { Box, Lock } from 'lucide-react';
import type { ReactElement } from 'react';

export function ProjectIcon({ project }: { project: Project }): ReactElement {
  return project.network === PUBLIC_PROJECT ? <Box /> : <Lock />;
}
