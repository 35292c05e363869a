let handed: { projectId: string; file: File } | undefined;

/** For a file that was chosen before its project, on the way to that project's import screen. */
export function handFileTo(projectId: string, file: File): void {
  handed = { projectId, file };
}

/** Gives it once. */
export function takeHandedFile(projectId: string): File | undefined {
  const file = handed?.projectId === projectId ? handed.file : undefined;
  handed = undefined;
  return file;
}
