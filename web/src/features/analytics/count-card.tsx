import { useMemo, type ReactElement } from 'react';
import { Select } from '../../ui/select';
import type { CardProps } from './card-props';
import { countReport, WHOLE } from './count-report';
import { ReportCard } from './report-card';
import { useDimensions } from './use-dimensions';

const UNSPLIT = 'nothing';

export function CountCard({ analysis, measure, search, choose }: CardProps): ReactElement {
  const { projectIds, issues, groupOf, weightOf } = analysis;
  const dimensions = useDimensions(projectIds, groupOf);
  const usual = projectIds.length > 1 ? 'project_id' : 'state_id';
  const byName = search.count_by && dimensions.has(search.count_by) ? search.count_by : usual;
  const splitName =
    search.split_by && dimensions.has(search.split_by) ? search.split_by : undefined;
  const by = dimensions.get(byName) ?? WHOLE;
  const split = (splitName && dimensions.get(splitName)) ?? WHOLE;
  const report = useMemo(
    () => countReport(issues, by, split, weightOf),
    [issues, by, split, weightOf],
  );
  const optionsOf = (word: string): { value: typeof byName; label: string }[] =>
    [...dimensions].map(([value, { name }]) => ({
      value,
      label: `${word} ${name === 'Created by' ? 'creator' : name.toLowerCase()}`,
    }));

  return (
    <ReportCard
      isWide
      title="Count"
      text="The issues as they are now, whenever they were created."
      empty="There are no issues to count."
      report={{ ...report, format: measure.format }}
      controls={
        <>
          <Select
            label="Count by"
            className="h-7! w-40!"
            value={byName}
            onChange={(count_by) => choose({ count_by })}
            options={optionsOf('By')}
          />
          <Select
            label="Split by"
            className="h-7! w-44!"
            value={splitName ?? UNSPLIT}
            onChange={(next) => choose({ split_by: next === UNSPLIT ? undefined : next })}
            options={[{ value: UNSPLIT, label: 'Not split' }, ...optionsOf('Split by')]}
          />
        </>
      }
    />
  );
}
