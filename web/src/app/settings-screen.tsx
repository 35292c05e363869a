import type { Flag } from '@slipway/shared-types';
import { Link, useParams } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { PlanNotice } from '../features/billing/plan-notice';
import { NotFoundScreen } from '../features/workspaces/not-found';
import { ScreenHeader } from '../features/workspaces/screen-header';
import { NAV_LINK_CLASS } from './nav-link';

export interface SettingsPart {
  /** The last step of its address. */
  section: string;
  label: string;
  icon: LucideIcon;
  content: ComponentType;
  /** For a part that the user's role may not use. */
  isHidden?: boolean;
  /** What the workspace's plan must have for the part to be of full use. */
  needs?: Flag;
}

interface SettingsScreenProps {
  /** The name of the workspace or project. */
  owner: string;
  parts: SettingsPart[];
}

/** The part that the address names, unless it is hidden. */
export function useCurrentPart(parts: SettingsPart[]): SettingsPart | undefined {
  const { section } = useParams({ strict: false });
  return parts.find((part) => part.section === section && !part.isHidden);
}

/** In a narrow window the menu is a row that scrolls. */
function bringIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** A menu of settings beside the present one. */
export function SettingsBody({
  parts,
  current,
}: {
  parts: SettingsPart[];
  current: SettingsPart;
}): ReactElement {
  const offered = parts.filter((part) => !part.isHidden);
  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <nav
        aria-label="Settings"
        className="flex shrink-0 gap-0.5 overflow-x-auto p-2 max-lg:border-b lg:w-48 lg:flex-col lg:border-e"
      >
        {offered.map(({ section, label, icon: Icon }) => (
          <Link
            key={section}
            ref={section === current.section ? bringIntoView : undefined}
            to="."
            params={{ section }}
            className={NAV_LINK_CLASS}
          >
            <Icon className="max-sm:hidden" />
            {label}
          </Link>
        ))}
      </nav>
      {/* A part that is all text must scroll by keyboard too. */}
      <div
        key={current.section}
        tabIndex={0}
        className="min-w-0 flex-1 overflow-y-auto -outline-offset-2"
      >
        <div className="mx-auto flex max-w-3xl flex-col gap-8 p-4 sm:p-8">
          {current.needs && <PlanNotice flag={current.needs} />}
          <current.content />
        </div>
      </div>
    </div>
  );
}

export function SettingsScreen({ owner, parts }: SettingsScreenProps): ReactElement {
  const current = useCurrentPart(parts);
  if (!current) return <NotFoundScreen />;
  return (
    <>
      <ScreenHeader crumbs={[owner, 'Settings', current.label]} />
      <SettingsBody parts={parts} current={current} />
    </>
  );
}
