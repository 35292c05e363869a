import { Link } from '@tanstack/react-router';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';

export function TokenUses(): ReactElement {
  return (
    <SettingsSection
      title="Where to use one"
      action={
        <Button asChild size="sm" icon={<BookOpen />}>
          <Link to="/docs">API reference</Link>
        </Button>
      }
    >
      <SettingsRow
        label="MCP server"
        description="For AI agents. Send the token as “Authorization: Bearer”."
      >
        <div className="w-80 max-w-full">
          <CopyField label="MCP server" value={absoluteUrl('/mcp')} />
        </div>
      </SettingsRow>
      <SettingsRow
        label="Plane’s base URL"
        description="For scripts that were written for Plane’s API."
      >
        <div className="w-80 max-w-full">
          <CopyField label="Plane’s base URL" value={absoluteUrl('')} />
        </div>
      </SettingsRow>
    </SettingsSection>
  );
}
