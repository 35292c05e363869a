import type { Services } from '../../core/services';
import type { LiveContext, LiveSource } from '../../integrations/importers/source';
import type { ImportRow } from './import-row';

/** Opens the source of a job, from its `config` and the credentials of its `initiator_id`. */
export type OpenLiveSource = (
  services: Services,
  job: ImportRow,
  context: LiveContext,
) => Promise<LiveSource>;

const kinds = new Map<string, OpenLiveSource>();

/** Call it when the module of the source's feature loads. `kind` is the `format` of its jobs. */
export function registerLiveSource(kind: string, open: OpenLiveSource): void {
  kinds.set(kind, open);
}

export function liveSourceOf(kind: string | null): OpenLiveSource | undefined {
  return kinds.get(kind ?? '');
}
