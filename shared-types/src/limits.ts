const MB = 1024 * 1024;

export const LIMITS = {
  name: 255,
  projectIdentifier: 12,
  summary: 2000,
  documentBytes: 10 * MB,
  /** In HTML that is sent to us. Each takes a thousand times its bytes in memory while it is read. */
  documentElements: 100_000,
  /** In one body or socket message. */
  jsonValues: 100_000,
  importBytes: 200 * MB,
  commentBytes: 256 * 1024,
  /** Cleaning a comment takes time for each tag, and holds up its workspace's other writes. */
  commentTags: 4000,
  pageComments: 1000,
  /** A draft's description travels in its row. */
  draftBytes: 2 * MB,
  /** What a visitor may write in an intake form. */
  formText: 20_000,
  formLines: 1000,
  attachmentBytes: 100 * MB,
  coverBytes: 5 * MB,
  /** Of one issue type. */
  properties: 100,
  propertyOptions: 1000,
  /** In one property of one issue. */
  propertyValues: 100,
  worklogMinutes: 60_000,
  /** A template's description loads with its workspace. */
  templateBytes: 64 * 1024,
  templateSubIssues: 50,
  bulk: 1000,
  nesting: 100,
  /** Mutations in one `push` message. */
  push: 100,
} as const;
