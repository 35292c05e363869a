import { setImmediate as nextTurn } from 'node:timers/promises';
import { audience, documentName, Issue, type Duplicate } from '@slipway/shared-types';
import { LRUCache } from 'lru-cache';
import { recordStore } from '../../core/documents/document-stores';
import type { ProjectScope } from '../../core/http/scopes';
import { perServer } from '../../core/services';
import { IN_TITLE, searchEntryStore, TERM_INDEX } from '../search/search-stores';
import { textOfHtml } from '../search/terms';
import {
  cosine,
  DESCRIPTION_LENGTH,
  Rarity,
  tellingWords,
  type Vector,
  type Wording,
} from './likeness';

/** Each step has a fixed size, so a query takes no longer in a larger project. */
const SAMPLE = 3000;
const SAMPLE_STEP = 100;
const WORDS = 40;
const TITLE_WORDS = 12;
const ISSUES_PER_WORD = 60;
const CANDIDATES = 150;
const ANSWERS = 10;

/** Reports of one fault come close together. At this distance a likeness counts three quarters. */
const NEAR_DAYS = 90;
const LIKELY_SCORE = 0.4;
/** Titles this alike are likely duplicates, whatever their descriptions and their age. */
const LIKELY_TITLE = 0.8;

async function wordingsOf(
  { services }: ProjectScope,
  issues: readonly Issue[],
): Promise<Wording[]> {
  const names = issues.map((issue) => documentName(Issue, issue.id));
  const html = { $substrCP: ['$html', 0, 3 * DESCRIPTION_LENGTH] };
  const records = await services.database
    .collection(recordStore)
    .find({ _id: { $in: names } }, { projection: { html } })
    .toArray();
  const texts = new Map(records.map((record) => [record._id, textOfHtml(record.html)]));
  return issues.map((issue, at) => ({
    title: issue.name,
    description: texts.get(names[at] ?? '') ?? '',
  }));
}

async function sampleRarity(scope: ProjectScope): Promise<Rarity> {
  const newest = { sort: { sequence_id: -1 }, limit: SAMPLE } as const;
  const issues = await scope.reader.find(Issue, { project_id: scope.projectId }, newest);
  const rarity = new Rarity();
  for (let from = 0; from < issues.length; from += SAMPLE_STEP) {
    for (const wording of await wordingsOf(scope, issues.slice(from, from + SAMPLE_STEP)))
      rarity.add(wording);
    await nextTurn();
  }
  return rarity;
}

/** All who read a project read all of its issues, so they can share its sample. */
const samples = perServer(
  () =>
    new LRUCache<string, { newest: number; rarity: Promise<Rarity> }>({ max: 20, ttl: 3_600_000 }),
);

/** A sample serves until the project has grown by a tenth. */
async function rarityOf(scope: ProjectScope): Promise<Rarity> {
  const { reader, services, workspaceId, projectId } = scope;
  const [last] = await reader.find(
    Issue,
    { project_id: projectId },
    { sort: { sequence_id: -1 }, limit: 1 },
  );
  const [key, newest] = [`${workspaceId} ${projectId}`, last?.sequence_id ?? 0];
  const known = samples(services).get(key);
  if (known && newest <= known.newest * 1.1) return known.rarity;
  const rarity = sampleRarity(scope);
  samples(services).set(key, { newest, rarity });
  rarity.catch(() => samples(services).delete(key));
  return rarity;
}

/**
 * The issues that share most of the telling words. Of a common word's, the latest are read. A title's
 * words are looked for in titles as well, where they are rarer and a stack trace cannot crowd them out.
 */
async function candidateIds(
  scope: ProjectScope,
  wording: Wording,
  vector: Vector,
): Promise<string[]> {
  const entries = scope.services.database.collection(searchEntryStore);
  const place = {
    workspace_id: scope.workspaceId,
    entity: Issue.name,
    audience: audience.project(scope.projectId),
  };
  const options = { hint: TERM_INDEX, limit: ISSUES_PER_WORD, projection: { _id: 0, id: 1 } };
  const shares = new Map<string, number>();
  const inTitles = tellingWords(wording.title, vector, TITLE_WORDS).map(
    ([word, weight]) => [IN_TITLE + word, weight] as const,
  );
  const text = `${wording.title} ${wording.description.slice(0, DESCRIPTION_LENGTH)}`;
  const words = [...inTitles, ...tellingWords(text, vector, WORDS)];
  const reading = words.map(async ([terms, weight]) => {
    const found = await entries.find({ ...place, terms }, options).toArray();
    return found.map(({ id }) => ({ id, share: weight ** 2 }));
  });
  for (const { id, share } of (await Promise.all(reading)).flat())
    shares.set(id, (shares.get(id) ?? 0) + share);
  return [...shares]
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATES)
    .map(([id]) => id);
}

/** The project's issues that are most like a text, best first. `subject` is its issue, if it has one. */
export async function findDuplicates(
  scope: ProjectScope,
  wording: Wording,
  subject?: Issue,
): Promise<Duplicate[]> {
  const rarity = await rarityOf(scope);
  const vector = rarity.vectorOf(wording);
  const titleOf = (title: string): Vector => rarity.vectorOf({ title, description: '' });
  const title = titleOf(wording.title);
  // The index only proposes. What is given out is read by the one policy.
  const issues = (
    await scope.reader.getMany(Issue, await candidateIds(scope, wording, vector))
  ).filter((issue) => issue.project_id === scope.projectId && issue.id !== subject?.id);
  const wordings = await wordingsOf(scope, issues);
  const writtenAt = subject ? Date.parse(subject.created_at) : scope.services.now().getTime();

  const scored = issues.map(({ id, name, project_id, sequence_id, state_id, created_at }, at) => {
    const days = Math.abs(writtenAt - Date.parse(created_at)) / 86_400_000;
    const nearness = 0.5 + 0.5 / (1 + days / NEAR_DAYS);
    const byText = cosine(vector, rarity.vectorOf(wordings[at] ?? wording)) * nearness;
    const byTitle = cosine(title, titleOf(name));
    const score = Math.min(1, byTitle >= LIKELY_TITLE ? Math.max(byText, byTitle / 2) : byText);
    return { id, name, project_id, sequence_id, state_id, score, likely: score >= LIKELY_SCORE };
  });
  return scored.sort((a, b) => b.score - a.score).slice(0, ANSWERS);
}
