import type { JobOrigin } from '@slipway/shared-types';
import type { LiveSource, SourceCatalog, SourcePage, SourceSkip } from '../../source';
import { END, resumed } from '../pages';
import type { Connection } from '../service-client';
import { inBatches } from '../side-requests';
import { LinearApi } from './linear-api';
import { cycleOf, moduleOf, stateOf, translateLinearIssue } from './linear-issue';
import type { LinearIssue } from './linear-shapes';

function trashed({ identifier, title }: LinearIssue): SourceSkip {
  return { kind: 'issues', name: `${identifier} ${title}`, reason: 'It is in Linear’s trash.' };
}

export function linearSource(connection: Connection, origin: JobOrigin): LiveSource {
  const api = new LinearApi(connection);
  const teamId = origin.project.id;

  async function catalog(timezone: string): Promise<SourceCatalog> {
    const labels = (await api.labels(teamId)).filter(({ isGroup }) => !isGroup);
    return {
      statuses: (await api.states(teamId)).map(stateOf),
      labels: labels.map(({ name }) => name),
      label_colors: Object.fromEntries(labels.map(({ name, color }) => [name, color])),
      cycles: (await api.cycles(teamId)).map((cycle) => cycleOf(cycle, timezone)),
      modules: (await api.projects(teamId)).map(moduleOf),
    };
  }

  async function* pull(cursor: string | null): AsyncGenerator<SourcePage> {
    if (cursor === END) return;
    const { issueCount: total, timezone } = await api.team(teamId);
    const humans = (await api.members()).filter(({ app }) => !app);
    const people = new Map(
      humans.map(({ displayName, id, name, email }) => [displayName, { id, name, email }]),
    );
    if (cursor === null) {
      const found = await catalog(timezone);
      yield { ...found, people: [...people.values()], issues: [], total, cursor: '' };
    }
    const team = { timezone, people, uploads: api.uploads };
    for await (const page of resumed(cursor || undefined, (from) => api.issues(teamId, from))) {
      const kept = page.items.filter((issue) => !issue.trashed);
      const whole = await inBatches(kept, (issue) => api.complete(issue));
      yield {
        issues: whole.map((issue) => translateLinearIssue(issue, team)),
        skips: page.items.filter((issue) => issue.trashed).map(trashed),
        total,
        cursor: page.next ?? END,
      };
    }
  }

  return { pull, openAttachment: ({ url }) => api.client.download(url ?? '') };
}
