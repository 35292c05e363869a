import { builtInCover, type BuiltInCover, type Project } from '@slipway/shared-types';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { projectPath } from '../../data/http';
import { useSession } from '../../data/session-context';

const fade = (from: string, to: string): string => `linear-gradient(120deg, ${from}, ${to})`;
const INK = 'rgb(255 255 255 / 0.22)';

/** Pictures, and so the same in both themes. */
export const COVERS: Record<BuiltInCover, string> = {
  lagoon: fade('#0f766e', '#5ec5d6'),
  dusk: fade('#3f3d9e', '#c084b8'),
  ember: fade('#c2522d', '#f0b862'),
  meadow: fade('#2f7d4f', '#b5cf6b'),
  orchid: fade('#8b3fa8', '#ee9ab5'),
  slate: fade('#334155', '#94a3b8'),
  dots: `radial-gradient(${INK} 2px, transparent 2.5px) 0 0 / 14px 14px, ${fade('#1d5fb8', '#5aa2e8')}`,
  stripes: `repeating-linear-gradient(135deg, ${INK} 0 8px, transparent 8px 20px), ${fade('#b4475f', '#e8906b')}`,
  grid: `linear-gradient(${INK} 1px, transparent 1px) 0 0 / 16px 16px, linear-gradient(90deg, ${INK} 1px, transparent 1px) 0 0 / 16px 16px, ${fade('#134e4a', '#2a8f84')}`,
};

interface ProjectCoverProps {
  project: Pick<Project, 'id' | 'cover_image'>;
  className?: string;
  children?: ReactNode;
}

/** Without a cover, or while its image cannot be loaded, a project has one that follows from its id. */
export function ProjectCover({ project, className, children }: ProjectCoverProps): ReactElement {
  const { slug } = useSession();
  const { id, cover_image } = project;
  const { options } = builtInCover;
  const chosen = options.find((name) => name === cover_image);
  const ground =
    COVERS[chosen ?? options[Number.parseInt(id.slice(0, 6), 16) % options.length] ?? 'slate'];
  const address = absoluteUrl(`${projectPath(slug, id)}/covers/${cover_image}/`);
  const background =
    cover_image && !chosen ? `url("${address}") center / cover, ${ground}` : ground;
  return (
    <div className={clsx('shrink-0', className)} style={{ background }}>
      {children}
    </div>
  );
}
