import type { Module } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePlanCommands } from '../planning/plan-menu';
import { PlanRow, RowProgress } from '../planning/plan-row';
import { MODULES } from './module-kit';
import type { ModuleListing } from './module-listing';
import { ModuleProperty } from './module-property';
import { countsIn } from './module-search';

export function ModuleList({ listing }: { listing: ModuleListing }): ReactElement {
  return (
    <ul aria-label="Modules" className="min-h-0 flex-1 overflow-y-auto">
      {listing.modules.map((module) => (
        <ModuleRow key={module.id} listing={listing} module={module} />
      ))}
    </ul>
  );
}

function ModuleRow({ listing, module }: { listing: ModuleListing; module: Module }): ReactElement {
  const { modules, counts, actions, canReorder, move } = listing;
  const property = { module, onEdit: actions?.editOf(module), look: 'chip' } as const;
  return (
    <PlanRow
      kit={MODULES}
      plan={module}
      commands={usePlanCommands(MODULES, module)}
      order={canReorder ? modules : undefined}
      onPlace={(id, nextId) => move(id, { nextId })}
    >
      <span className="flex shrink-0 gap-1.5 max-lg:hidden">
        <ModuleProperty name="member_ids" {...property} />
        <ModuleProperty name="start_date" {...property} />
        <ModuleProperty name="target_date" {...property} />
      </span>
      <span className="flex shrink-0 sm:w-26">
        <ModuleProperty name="status" {...property} />
      </span>
      <RowProgress plan={module} counts={counts && countsIn(counts, module)} />
      <span className="flex w-6 shrink-0 max-sm:hidden">
        <ModuleProperty name="lead_id" {...property} look="icon" />
      </span>
    </PlanRow>
  );
}
