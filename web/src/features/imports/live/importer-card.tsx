import { IMPORT_SERVICES, type ServiceConnection } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { SettingsSection } from '../../../ui/settings-section';
import { WayBack } from './source-heading';
import { SourceMark } from './source-mark';
import { TRACKERS } from './trackers';
import type { Silo } from './use-silo';

interface ImporterCardProps {
  silo: Silo;
  connection: ServiceConnection;
  onImport(): void;
}

/** The top of a dashboard: the importer, whose account it uses, and its two actions. */
export function ImporterCard({ silo, connection, onImport }: ImporterCardProps): ReactElement {
  const { service } = silo;
  const queries = useQueryClient();
  const deactivating = useForm([], async () => {
    await silo.credential('deactivate');
    await queries.resetQueries({ queryKey: silo.key });
  });
  const { email, site } = connection;
  const account = [connection.account, email && `(${email})`, site && `at ${site}`]
    .filter(Boolean)
    .join(' ');
  return (
    <div className="flex flex-col gap-4">
      <WayBack />
      <SettingsSection title="Imports">
        <div className="flex flex-wrap items-center gap-3 p-4">
          <SourceMark source={service} />
          <div className="min-w-0 flex-1 basis-56">
            <h3 className="font-medium">{IMPORT_SERVICES[service].name}</h3>
            <p className="text-second">
              Import your {TRACKERS[service].brand} data into Slipway projects.
            </p>
          </div>
          <div className="flex gap-2">
            <Button busy={deactivating.isBusy} onClick={deactivating.onSubmit}>
              {deactivating.isBusy ? 'Deactivating...' : 'Deactivate'}
            </Button>
            <Button variant="primary" onClick={onImport}>
              Import
            </Button>
          </div>
        </div>
        <p className="px-4 py-2 text-sm wrap-anywhere text-second">
          <span>{service === 'asana' ? 'Already authenticated' : 'Connected'}</span> as {account}
        </p>
      </SettingsSection>
      {deactivating.error && <Banner kind="error">{deactivating.error}</Banner>}
    </div>
  );
}
