import { callOf, joinProject, type Project } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { Button, type ButtonProps } from '../../ui/button';

export function JoinButton({ project, ...look }: { project: Project } & ButtonProps): ReactElement {
  const { perform } = usePerform();
  const call = callOf(joinProject, { project_id: project.id });
  return (
    <Button
      {...look}
      aria-label={`Join ${project.name}`}
      onClick={() => perform(call, { label: `You joined ${project.name}`, announce: true })}
    >
      Join
    </Button>
  );
}
