const MB = 1024 * 1024;

export const LIMITS = {
  name: 255,
  projectIdentifier: 12,
  summary: 2000,
  documentBytes: 10 * MB,
  importBytes: 200 * MB,
  bulk: 1000,
  /** Mutations in one `push` message. */
  push: 100,
} as const;
