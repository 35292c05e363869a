import {
  callOf,
  ProjectPreference,
  projectPreferenceId,
  setProjectPreference,
  type ProjectChoices,
} from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import { choicesOf, searchOf } from './project-search';

export type Choose = (patch: ProjectChoices) => void;

/** What the address says, or else what the user chose last. A change goes to both. */
export function useProjectChoices(): [ProjectChoices, Choose] {
  const { client, slug, userId } = useSession();
  const navigate = useNavigate();
  const addressed = choicesOf(useSearch({ strict: false }));
  const remembered = useRow(ProjectPreference, projectPreferenceId(userId))?.choices;
  const isBare = Object.keys(addressed).length === 0;
  // The layout is always named, so that an address without filters is not taken for a bare one.
  const chosen: ProjectChoices = { layout: 'gallery', ...(isBare ? remembered : addressed) };

  async function choose(patch: ProjectChoices): Promise<void> {
    const here = { to: '/$slug', params: { slug } } as const;
    const choices = { ...chosen, ...patch };
    // Back would otherwise lead to a bare address, which by then means the new choices.
    if (isBare) await navigate({ ...here, search: searchOf(chosen), replace: true });
    client.mutate(callOf(setProjectPreference, { choices }));
    await navigate({ ...here, search: searchOf(choices) });
  }
  return [chosen, (patch) => void choose(patch)];
}
