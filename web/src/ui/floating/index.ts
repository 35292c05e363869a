// What opens over a screen, and the libraries that place it. They load after the first board.
// Visitors' pages load them too, so `ui` defers nothing but through this file.
export { PickerList } from '../picker-list';
export * from './dropdown';
export * from './hint';
export * from './open-dialog';
export * from './panel';
