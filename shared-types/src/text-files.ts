import { derivedId } from './ids';

export const TEXT_FILES_PATH = '/api/assets/v2/files';

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const FILE_PATH = `${TEXT_FILES_PATH}/${UUID}/(${UUID})/`;

/** A browser knows a file's id before it sends the file, and nobody else can send one under it. */
export function textFileId(uploaderId: string, key: string): string {
  return derivedId('text_file', uploaderId, key);
}

/** How a text names an image or file in it: without the host, or the path that the app is under. */
export function textFilePath(file: { workspace_id: string; id: string }): string {
  return `${TEXT_FILES_PATH}/${file.workspace_id}/${file.id}/`;
}

/** That path, if an address ends in one. */
export function ownFilePath(address: string): string | undefined {
  return new RegExp(`${FILE_PATH}$`).exec(address)?.[0];
}

export function fileIdsIn(html: string): string[] {
  const matches = [...html.matchAll(new RegExp(FILE_PATH, 'g'))];
  return [...new Set(matches.flatMap((match) => match[1] ?? []))];
}
