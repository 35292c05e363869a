import {
  callOf,
  displayOfPreference,
  NO_PREFERENCE,
  Refusal,
  setViewPreference,
  ViewPreference,
  viewPreferenceId,
  type PreferencePlace,
} from '@slipway/shared-types';
import { useCallback, useMemo } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { toast } from '../../ui/toast';

export type Preference = typeof NO_PREFERENCE;

/** Each part that is given replaces the stored one. It is no step in the undo history. */
export type Remember = (parts: Partial<Preference>) => void;

/** How the user last looked at a list, on any device. */
export function usePreference({ project_id, scope }: PreferencePlace): [Preference, Remember] {
  const { client, userId } = useSession();
  const id = viewPreferenceId(userId, { project_id, scope });

  const remember = useCallback<Remember>(
    (parts) => {
      const { filters, display_filters, display_properties, kanban_filters, column_widths } =
        client.replica.get(ViewPreference, id) ?? NO_PREFERENCE;
      const patch = {
        filters,
        display_filters,
        display_properties,
        kanban_filters,
        column_widths,
        ...parts,
      };
      try {
        client.mutate(callOf(setViewPreference, { project_id, scope, patch, reset: true }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        toast({ kind: 'error', message: 'That choice was not saved', detail: error.message });
      }
    },
    [client, id, project_id, scope],
  );
  const stored = useRow(ViewPreference, id);
  const preference = useMemo(
    () => (stored ? { ...stored, display_filters: displayOfPreference(stored) } : NO_PREFERENCE),
    [stored],
  );
  return [preference, remember];
}
