import { archiveCycle, Cycle, deleteCycle, Signal } from '@slipway/shared-types';
import { RefreshCw } from 'lucide-react';
import type { PlanKit, PlanRequest } from '../planning/plan-kit';
import { cycleLink, cyclesLink } from './cycle-links';

export const cycleRequests = new Signal<PlanRequest>();

export const CYCLES: PlanKit<Cycle> = {
  kind: 'cycle',
  entity: Cycle,
  icon: RefreshCw,
  mutations: { archive: archiveCycle, remove: deleteCycle },
  requests: cycleRequests,
  link: cycleLink,
  listLink: (slug, projectId, isArchived) =>
    cyclesLink(slug, projectId, isArchived ? 'archived' : 'all'),
};
