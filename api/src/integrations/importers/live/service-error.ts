import { SourceError } from '../source';

/** A tracker would not give what it was asked for. The message is a sentence that names the cause. */
export class ServiceError extends SourceError {
  override name = 'ServiceError';

  constructor(
    message: string,
    /** Of the tracker's answer, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Nothing more can be read until the user connects again. */
export class NotConnected extends ServiceError {}
