import { can } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { MemberAvatar } from '../members/member-avatar';
import { TokenSection } from './token-section';

export function TokenSettings(): ReactElement {
  return (
    <>
      <TokenSection
        slug={useSession().slug}
        title="API tokens"
        description="A token lets a script do in this workspace what its owner may do."
        isAdmin={can.manageWorkspace(useRights())}
        showOwner={(userId) => <MemberAvatar userId={userId} />}
      />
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
    </>
  );
}
