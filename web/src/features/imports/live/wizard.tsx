import { IMPORT_SERVICES } from '@slipway/shared-types';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { PrioritiesStep, StatesStep } from './mapping-steps';
import { SourceHeading } from './source-heading';
import { ProjectStep, SourceStep } from './source-steps';
import { SummaryStep } from './summary-step';
import type { StepKey, Tracker } from './trackers';
import type { Silo } from './use-silo';
import { useWizard, type WizardState } from './use-wizard';
import { UsersStep } from './users-step';

interface Step {
  label: string;
  title: string;
  description: string;
  content?: ComponentType<{ wizard: WizardState }>;
}

function stepsOf({ brand, projectNoun }: Tracker): Record<StepKey, Step> {
  return {
    project: {
      label: 'Project',
      title: 'Configure Slipway',
      description: 'The issues go into this project, beside any that it has.',
      content: ProjectStep,
    },
    source: {
      label: brand,
      title: `Configure ${brand}`,
      description: `Choose the ${projectNoun} to import.`,
      content: SourceStep,
    },
    users: {
      label: 'Users',
      title: 'Import users',
      description: 'Jira hides most addresses. Its users export lets us match people to members.',
      content: UsersStep,
    },
    states: {
      label: 'States',
      title: 'Map states',
      description: 'These are our guesses. A new state is created when the import runs.',
      content: StatesStep,
    },
    priorities: {
      label: 'Priorities',
      title: 'Map priority',
      description: 'These are our guesses, by name.',
      content: PrioritiesStep,
    },
    summary: {
      label: 'Summary',
      title: 'Summary',
      description: 'A dry run reads everything and reports what would happen. It writes nothing.',
    },
  };
}

function Progress({ labels, current }: { labels: string[]; current: number }): ReactElement {
  return (
    <ol aria-label="Steps" className="flex items-center gap-2">
      {labels.map((label, index) => (
        <li
          key={label}
          aria-current={index === current ? 'step' : undefined}
          className="flex flex-auto items-center gap-2 text-sm after:h-px after:flex-1 after:bg-line last:flex-none last:after:hidden"
        >
          <span
            className={clsx(
              'flex size-5 shrink-0 items-center justify-center rounded-full border',
              index === current && 'border-transparent bg-accent font-medium text-on-accent',
              index < current && 'border-transparent bg-selection text-accent',
              index > current && 'text-second',
            )}
          >
            {index + 1}
          </span>
          <span className={index === current ? 'font-medium' : 'text-second max-sm:sr-only'}>
            {label}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Wizard({ silo }: { silo: Silo }): ReactElement {
  const wizard = useWizard(silo);
  const [index, setIndex] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const steps = stepsOf(wizard.tracker);
  const key = wizard.tracker.steps[index] ?? 'summary';
  const { title, description, content: Content } = steps[key];
  useEffect(() => heading.current?.focus(), [key]);

  const back = (
    <Button className="me-auto" disabled={index === 0} onClick={() => setIndex(index - 1)}>
      Back
    </Button>
  );
  return (
    <>
      <SourceHeading
        source={silo.service}
        title={`Import from ${IMPORT_SERVICES[silo.service].name}`}
        description={`Step ${index + 1} of ${wizard.tracker.steps.length}`}
        back={{ label: 'Back to the dashboard', search: { source: silo.service } }}
      />
      <Progress labels={wizard.tracker.steps.map((step) => steps[step].label)} current={index} />
      <section className="flex flex-col gap-4">
        <div>
          <h3 ref={heading} tabIndex={-1} className="text-doc font-semibold outline-none">
            {title}
          </h3>
          <p className="text-second">{description}</p>
        </div>
        {Content ? (
          <>
            <Content wizard={wizard} />
            <div className="flex gap-2 border-t pt-4">
              {back}
              <Button
                variant="primary"
                disabled={!wizard.isDone[key]}
                onClick={() => setIndex(index + 1)}
              >
                Next
              </Button>
            </div>
          </>
        ) : (
          wizard.plan && <SummaryStep silo={silo} plan={wizard.plan} back={back} />
        )}
      </section>
    </>
  );
}
