/** A reason not to start that the operator can act on. It is printed as it is, without a stack. */
export class StartError extends Error {}

/** The `code` of a system or driver error. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
