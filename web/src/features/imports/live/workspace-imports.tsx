import { IMPORT_SERVICES, importService, type ImportService } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../../../ui/chip';
import { Loaded } from '../../../ui/loaded';
import { SettingsSection } from '../../../ui/settings-section';
import { UploadedExport } from '../whole-exports/uploaded-export';
import { useOAuthFailure } from './connect-failure';
import { ConnectScreen } from './connect-screen';
import { Dashboard } from './dashboard';
import { FileEntry } from './file-entry';
import { SourceMark } from './source-mark';
import { useConnection, useImportPlace, useSilo } from './use-silo';
import { Wizard } from './wizard';

const DESCRIPTIONS: Record<ImportService, string> = {
  jira: 'Issues, sprints, components, worklogs and fields from an atlassian.net site.',
  'jira-server': 'The same from a Jira Server or Data Center of your own.',
  linear: 'A team’s issues, with their cycles, projects and estimates.',
  asana: 'A project’s tasks, with their sections, subtasks and fields.',
};

interface EntryProps {
  source: ImportService | 'file';
  name: string;
  description: string;
  children?: ReactNode;
}

function Entry({ source, name, description, children }: EntryProps): ReactElement {
  return (
    <Link
      to="."
      search={{ source }}
      className="flex items-center gap-3 px-4 py-3 -outline-offset-2 transition-colors first:rounded-t-lg last:rounded-b-lg hover:bg-hover"
    >
      <SourceMark source={source} />
      <span className="min-w-0 flex-1">
        <span className="block font-medium">{name}</span>
        <span className="text-sm text-second">{description}</span>
      </span>
      {children}
      <ChevronRight className="text-third" />
    </Link>
  );
}

function TrackerEntry({ service }: { service: ImportService }): ReactElement {
  const isConnected = useConnection(useSilo(service)).data?.isAuthenticated;
  return (
    <Entry
      source={service}
      name={IMPORT_SERVICES[service].name}
      description={DESCRIPTIONS[service]}
    >
      {isConnected && <Chip color="var(--success)">Connected</Chip>}
    </Entry>
  );
}

function Importer({ service }: { service: ImportService }): ReactElement {
  const silo = useSilo(service);
  const [{ wizard }] = useImportPlace();
  useOAuthFailure(service);
  return (
    <Loaded query={useConnection(silo)}>
      {(connection) => {
        if (!connection.isAuthenticated) return <ConnectScreen {...{ silo, connection }} />;
        return wizard ? <Wizard silo={silo} /> : <Dashboard {...{ silo, connection }} />;
      }}
    </Loaded>
  );
}

export function WorkspaceImports(): ReactElement {
  const [{ source, upload }] = useImportPlace();
  const service = importService.safeParse(source).data;
  if (service) return <Importer key={service} service={service} />;
  if (source === 'file')
    return upload ? <UploadedExport key={upload} id={upload} /> : <FileEntry />;
  return (
    <SettingsSection
      title="Imports"
      description="Bring your issues over from another tracker. Nothing there is changed, and nobody is mailed."
    >
      {importService.options.map((one) => (
        <TrackerEntry key={one} service={one} />
      ))}
      <Entry
        source="file"
        name="From a file"
        description="A Slipway export with all its projects, one of Jira, Linear, Asana, Trello or GitHub, or any CSV or XLSX."
      />
    </SettingsSection>
  );
}
