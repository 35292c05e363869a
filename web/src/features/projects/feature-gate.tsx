import { can, switchedOff } from '@slipway/shared-types';
import { Outlet, useMatches } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { ScreenHeader } from '../workspaces/screen-header';
import { FEATURE_SWITCHES, useFeatureSwitch } from './feature-switches';
import { useCurrentProject } from './use-current-project';

/** The project's screen in the address, unless it belongs to a feature that is off. */
export function FeatureGate(): ReactElement {
  const project = useCurrentProject();
  const canManage = can.manageProject(useRights(), project.id);
  const setOn = useFeatureSwitch(project);
  const step = useMatches({
    select: (matches): string | undefined =>
      matches.at(-1)?.fullPath.match(/\$projectId\/([^/]+)/)?.[1],
  });
  const feature = FEATURE_SWITCHES.find(({ path }) => path && path === step);
  if (!feature || project[feature.field]) return <Outlet />;

  return (
    <>
      <ScreenHeader crumbs={[project.name, feature.name]} />
      <EmptyState
        icon={<feature.icon />}
        title={switchedOff(feature.field)}
        text={`Nothing was deleted. ${canManage ? 'You' : 'An admin of this project'} can switch ${feature.field === 'inbox_view' ? 'it' : 'them'} on.`}
        action={
          canManage && (
            <Button variant="primary" onClick={() => setOn(feature, true)}>
              Switch on {feature.name.toLowerCase()}
            </Button>
          )
        }
      />
    </>
  );
}
