import {
  emojiOf,
  PUBLIC_PROJECT,
  type LogoProps,
  type Project,
  type ProjectIconName,
} from '@slipway/shared-types';
import {
  BookOpen,
  Box,
  Bug,
  ChartColumn,
  Cloud,
  Code,
  Database,
  Flag,
  Flame,
  Globe,
  Heart,
  Lock,
  Megaphone,
  Palette,
  Rocket,
  Server,
  Shield,
  ShoppingCart,
  Smartphone,
  Star,
  Target,
  Users,
  Wallet,
  Wrench,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

export const PROJECT_ICONS: Record<ProjectIconName, LucideIcon> = {
  box: Box,
  rocket: Rocket,
  target: Target,
  flag: Flag,
  star: Star,
  heart: Heart,
  zap: Zap,
  flame: Flame,
  code: Code,
  bug: Bug,
  database: Database,
  server: Server,
  cloud: Cloud,
  smartphone: Smartphone,
  globe: Globe,
  shield: Shield,
  palette: Palette,
  megaphone: Megaphone,
  cart: ShoppingCart,
  wallet: Wallet,
  chart: ChartColumn,
  book: BookOpen,
  users: Users,
  wrench: Wrench,
};

export function ProjectIcon({
  project,
}: {
  project: Pick<Project, 'logo_props' | 'network'>;
}): ReactElement {
  const { logo_props: logo, network } = project;
  if (!logo) return network === PUBLIC_PROJECT ? <Box /> : <Lock />;
  return <LogoIcon logo={logo} />;
}

export function LogoIcon({ logo }: { logo: LogoProps }): ReactElement {
  if (logo.in_use === 'icon') {
    const Icon = PROJECT_ICONS[logo.icon.name];
    return <Icon color={logo.icon.color} />;
  }
  // Drawn by CSS, so that it is no part of a name that is copied or put in the tab's title.
  return (
    <span
      aria-hidden
      data-emoji={emojiOf(logo.emoji.value)}
      className="inline-flex size-icon shrink-0 items-center justify-center text-base leading-none text-main before:content-[attr(data-emoji)]"
    />
  );
}
