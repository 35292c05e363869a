import { exportFormat, type ExportFormat } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { SegmentedControl } from '../../ui/segmented-control';

export const FORMAT_HINTS: Record<ExportFormat, string> = {
  csv: 'One row for each issue, with every field.',
  xlsx: 'One row for each issue, with every field, for Excel.',
  json: 'Everything, with comments and files. Slipway imports it back.',
};

const OPTIONS = exportFormat.options.map((value) => ({ value, label: value.toUpperCase() }));

export function FormatChoice(props: {
  value: ExportFormat;
  onChange(format: ExportFormat): void;
}): ReactElement {
  return <SegmentedControl label="Format" options={OPTIONS} {...props} />;
}
