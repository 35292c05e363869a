import { useNavigate } from '@tanstack/react-router';
import { CircleUserRound, Keyboard, LogOut, ServerCog, UserCog } from 'lucide-react';
import type { ReactElement } from 'react';
import { pictureUrl } from '../../data/pictures';
import { chooseTheme } from '../../data/preferences';
import { useSession } from '../../data/session-context';
import { Avatar } from '../../ui/avatar';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuLabel, MenuRadioGroup, MenuSeparator } from '../../ui/menu-items';
import { useTheme } from '../../ui/theme';
import { THEMES } from '../profile/themes';
import { useSignOut } from './use-sign-out';
import { useSignedIn } from './use-signed-in';

export function AccountMenu({ onShowShortcuts }: { onShowShortcuts(): void }): ReactElement {
  const { account } = useSignedIn();
  const { choice } = useTheme();
  const signOut = useSignOut(account.id);
  const navigate = useNavigate();
  const params = { slug: useSession().slug, userId: account.id, tab: 'summary' };
  const trigger = (
    <IconButton label="Your account">
      <Avatar
        id={account.id}
        name={account.display_name}
        src={pictureUrl(account.avatar_url)}
        decorative
      />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger} side="top">
        <MenuLabel>{account.email}</MenuLabel>
        <MenuItem
          icon={<CircleUserRound />}
          onSelect={() => void navigate({ to: '/$slug/profile/$userId/$tab', params })}
        >
          Your profile
        </MenuItem>
        <MenuItem
          icon={<UserCog />}
          onSelect={() =>
            void navigate({ to: '/profile/$section', params: { section: 'general' } })
          }
        >
          Account settings
        </MenuItem>
        {account.is_instance_admin && (
          <MenuItem icon={<ServerCog />} onSelect={() => void navigate({ to: '/god-mode' })}>
            Instance admin
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuRadioGroup value={choice} onChange={(theme) => chooseTheme(theme)} options={THEMES} />
        <MenuSeparator />
        <MenuItem icon={<Keyboard />} shortcut="?" onSelect={onShowShortcuts}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={<LogOut />} onSelect={signOut.start}>
          Sign out
        </MenuItem>
      </Menu>
      {signOut.dialog}
    </>
  );
}
