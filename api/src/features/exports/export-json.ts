import { buffer } from 'node:stream/consumers';
import { filesOf } from '../../core/files/disk-file-store';
import { OWN_EXPORT_VERSION, type ExportedIssue } from '../../integrations/importers/own-export';
import { fileKey } from '../attachments/stored-file';
import { textFileKey } from '../text-files/text-file';
import type { Exporting } from './exported-issues';

/** As base64 these stay within what an import reads in one issue, and in one file. */
const FILE_BYTES = { issue: 20 * 2 ** 20, all: 100 * 2 ** 20 };

/** One issue a line. The catalog comes last, when it is known which people the issues name. */
export async function* jsonOf(
  { services, reader, names }: Exporting,
  issues: AsyncIterable<ExportedIssue>,
  warnings: string[],
): AsyncGenerator<string> {
  yield `{"slipway_export":${OWN_EXPORT_VERSION},"exported_at":"${services.now().toISOString()}","issues":[`;
  let [separator, room, leftOut] = ['\n', FILE_BYTES.all, 0];
  for await (const issue of issues) {
    let roomInIssue = FILE_BYTES.issue;
    const attachments = [];
    for (const file of issue.attachments) {
      const key = (file.is_embedded ? textFileKey : fileKey)({
        workspace_id: reader.workspaceId,
        id: file.id,
      });
      const bytes = file.size <= Math.min(room, roomInIssue) && (await filesOf(services).read(key));
      if (bytes) [room, roomInIssue] = [room - file.size, roomInIssue - file.size];
      else leftOut += 1;
      attachments.push(
        bytes ? { ...file, base64: (await buffer(bytes)).toString('base64') } : file,
      );
    }
    yield separator + JSON.stringify({ ...issue, attachments });
    separator = ',\n';
  }
  yield `\n],"catalog":${JSON.stringify(names.catalog())}}\n`;
  if (leftOut === 0) return;
  const limits = `${FILE_BYTES.issue / 2 ** 20} MB of files for an issue and ${FILE_BYTES.all / 2 ** 20} MB in all`;
  warnings.push(
    `${leftOut} of the attachments are listed without their content, because an export holds ${limits}.`,
  );
}
