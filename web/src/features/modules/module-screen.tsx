import { Module } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { Fragment, type ReactElement } from 'react';
import { projectPath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import type { ListFilter } from '../planning/plan-breakdown';
import { usePlanCommands } from '../planning/plan-menu';
import { PlanPanel } from '../planning/plan-panel';
import { PlanIssues, PlanNotFound, PlanNotice, useLeavePlan } from '../planning/plan-screen';
import { useCurrentProject } from '../projects/use-current-project';
import { MODULES } from './module-kit';
import { ModuleLinks } from './module-links';
import { ModuleProperty, PROPERTY_LABELS, PROPERTY_NAMES } from './module-property';
import { useModuleActions } from './use-module-actions';

export function ModuleScreen(): ReactElement {
  const project = useCurrentProject();
  const module = useRow(Module, useParams({ strict: false, select: (params) => params.moduleId }));
  if (module?.project_id !== project.id) return <PlanNotFound kit={MODULES} />;
  return <ModuleIssues module={module} />;
}

function ModuleIssues({ module }: { module: Module }): ReactElement {
  const commands = usePlanCommands(MODULES, module, { onDeleted: useLeavePlan(MODULES, module) });
  return (
    <PlanIssues
      kit={MODULES}
      plan={module}
      isOpen={!module.archived_at}
      commands={commands}
      notice={
        module.archived_at && (
          <PlanNotice>This module is archived, and takes no more issues.</PlanNotice>
        )
      }
      renderPanel={(list) => <ModulePanel module={module} list={list} />}
    />
  );
}

function ModulePanel({ module, list }: { module: Module; list: ListFilter }): ReactElement {
  const { id, project_id } = module;
  const { slug } = useSession();
  const onEdit = useModuleActions(project_id)?.editOf(module);
  return (
    <>
      <div className="flex flex-col gap-3">
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap empty:hidden">
          {module.description}
        </p>
        <dl className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-center gap-y-0.5">
          {PROPERTY_NAMES.map((name) => (
            <Fragment key={name}>
              <dt className="text-second">{PROPERTY_LABELS[name]}</dt>
              <dd className="flex">
                <ModuleProperty {...{ name, module, onEdit }} look="field" />
              </dd>
            </Fragment>
          ))}
        </dl>
        <ModuleLinks module={module} canEdit={onEdit !== undefined} />
      </div>
      <hr />
      <PlanPanel
        where={{ module_ids: id }}
        projectId={project_id}
        figuresPath={`${projectPath(slug, project_id)}/modules/${id}/`}
        revision={module.seq}
        list={list}
      />
    </>
  );
}
