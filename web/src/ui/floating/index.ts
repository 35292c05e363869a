// What opens over a screen, and the libraries that place it. They load after the first board.
export * from './dropdown';
export * from './hint';
export * from './open-dialog';
export * from './panel';
