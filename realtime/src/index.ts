export * from './caller';
export * from './documents/document-server';
export * from './documents/document-source';
export { demandAcceptableUpdate } from './documents/update-check';
export * from './feed/feed';
export * from './feed/feed-server';
export * from './feed/feed-source';
export * from './relay';
export * from './visitor-source';
