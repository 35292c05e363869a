import { Label } from '@slipway/shared-types';
import { useRows } from '../../data/use-rows';
import { ColorDot } from '../../ui/color-picker';
import type { PickerOption } from '../../ui/picker';
import { useJoinedProjects } from '../projects/use-projects';

/** A project's labels or, for the workspace's pages, those of every joined project. */
export function useLabelChoices(projectId: string | null): PickerOption[] {
  const labels = useRows(Label).toSorted((a, b) => a.sort_order - b.sort_order);
  return useJoinedProjects()
    .filter(({ id }) => id === (projectId ?? id))
    .flatMap((project) =>
      labels
        .filter((label) => label.project_id === project.id)
        .map(({ id, name, color }) => ({
          value: id,
          label: name,
          icon: <ColorDot color={color} />,
          hint: projectId ? undefined : project.name,
        })),
    );
}
