import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const ENTRY = /(\.html|web.src.(main|spaces)\.tsx)$/;
const VISITORS = /web.(spaces\.html|src.spaces\.tsx|src.features.spaces)/;
const DEFERRED = /web.src.ui.deferred\.tsx$/;

const INDEX = /shared-types.src.index\.ts$/;
const LIST = /shared-types.src.entities.(definitions|entity-list)\.ts$/;
const known = new Map<string, string[]>();

/** Its importers. Nearly everything imports the index, which counts only if it names an export. */
function usersOf(id: string, graph: Graph): string[] {
  const { importers = [], exports = [] } = graph.getModuleInfo(id) ?? {};
  const namesExport = (importer: string): boolean => {
    const code = graph.getModuleInfo(importer)?.code ?? '';
    const names =
      /\{([^}]*)\} from ["']@slipway\/shared-types["']/.exec(code)?.[1]?.split(/\W+/) ?? [];
    return names.some((name) => exports.includes(name));
  };
  const through = (importer: string): string[] => {
    const theirs = graph.getModuleInfo(importer)?.importers ?? [];
    if (LIST.test(importer)) return theirs.flatMap(through);
    if (!INDEX.test(importer)) return [importer];
    return theirs.filter(namesExport);
  };
  if (!known.has(id)) known.set(id, importers.flatMap(through));
  return known.get(id) ?? [];
}

/** Whether a module, or one that cannot run without it, passes a test. */
function isNeededBy(id: string, graph: Graph, test: (id: string) => boolean): boolean {
  const importers = new Set([id]);
  for (const importer of importers) {
    if (test(importer)) return true;
    for (const next of usersOf(importer, graph)) importers.add(next);
  }
  return false;
}

function isDeferred(id: string, graph: Graph): boolean {
  const defers = (importer: string): boolean =>
    graph.getModuleInfo(importer)?.importedIds.some((one) => DEFERRED.test(one)) ?? false;
  return graph.getModuleInfo(id)?.dynamicImporters.some(defers) ?? false;
}

function isShared(id: string, graph: Graph): boolean {
  return isNeededBy(id, graph, (one) => VISITORS.test(one) || /web.src.ui.floating/.test(one));
}

function isInSecondStage(id: string, graph: Graph): boolean {
  return isNeededBy(id, graph, (one) => isDeferred(one, graph));
}

function group(
  name: string,
  holds: (id: string, graph: Graph) => boolean,
): Rolldown.CodeSplittingGroup {
  return {
    debugName: name,
    name: (id, graph) => (holds(id, graph) ? name : null),
    test: (id) => !ENTRY.test(id) && !VISITORS.test(id),
  };
}

/**
 * Left alone, the two stages of the app would be cut into a hundred files, which compress badly.
 * Each is two files: what visitors' pages need too, and the rest.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  // React changes less often than the app, so browsers keep it across upgrades.
  { name: 'react', test: /node_modules.(react|react-dom|scheduler)[\\/]/ },
  { ...group('first-shared', isShared), tags: ['$initial'] },
  { ...group('first', () => true), tags: ['$initial'] },
  group('second-shared', (id, graph) => isShared(id, graph) && isInSecondStage(id, graph)),
  group('second', isInSecondStage),
];
