import type { ImportSource, Priority, StatusGroup } from '../source';
import type { TextFile } from '../text-file';

export type DateField = 'start' | 'target' | 'created' | 'updated' | 'completed';

/** What one record says about its status. The pipeline settles one group for each name. */
export interface DraftStatus {
  name: string;
  /** The group that the source assigns. */
  declared: StatusGroup | undefined;
  /** The group that the name suggests. */
  named: StatusGroup | undefined;
  /** The group that the record's other fields suggest. */
  implied: StatusGroup;
}

/** A record in our terms, not yet checked or tidied. Missing text is ''. */
export interface IssueDraft {
  line: number;
  id: string;
  /** Such as ABC-7. */
  key: string;
  title: string;
  /** A function, because only the second pass needs the converted text. */
  descriptionHtml(): string;
  status: DraftStatus | null;
  /** `value` is undefined when the format does not know the name. */
  priority: { name: string; value: Priority | undefined };
  labels: string[];
  /** As written in the file. */
  dates: Record<DateField, string>;
  /** The columns in which this record has a value that is not imported. */
  unusedColumns: string[];
}

export type DraftReader = () => AsyncIterable<IssueDraft>;

/** A format only recognises and translates; every rule that formats share is in the pipeline. */
export interface FileFormat {
  name: ImportSource['format'];
  /** A reader that can be run repeatedly, or undefined when the file is in another format. */
  recognise(file: TextFile): DraftReader | undefined;
}
