import { expect, test } from 'vitest';
import { lines, read, refusal } from '../read-for-test';

const ROW =
  'A,ABC-2,102,Bug,Kim Lee,k1,Sam Roe,s1,Kim Lee,k1,One,Two,"API, public",101,ABC-9,ABC-8,"2,5",7200,' +
  '"30/09/21 17:20;s1;Hi [~accountid:k1]; see !a;b.png!",' +
  '30/09/21 17:21;k1;a;b.png;https://example.com/1,dug; deep;01/10/21 09:00;k1;5400,Red';

test.each([
  'Summary,Issue key,Issue id,Issue Type,Assignee,Assignee Id,Reporter,Reporter Id,Watchers,Watchers Id,Sprint,Sprint,Component/s,Parent,Outward issue link (Blocks),Inward issue link (Blocks),Custom field (Story Points),Original estimate,Comment,Attachment,Log Work,Custom field (Team)',
  'Résumé,Clé de ticket,ID de ticket,Type de ticket,Personne assignée,ID de la personne assignée,Rapporteur,ID du rapporteur,Observateurs,ID des observateurs,Sprint,Sprint,Composants,Parent,Lien de ticket sortant (Blocks),Lien du ticket entrant (Bloquer),Champs personnalisés (Story Points),Estimation originale,Commentaire,Pièce jointe,Journal de travail,Champs personnalisés (Team)',
  'Resumen,Clave de incidencia,ID de la incidencia,Tipo de Incidencia,Persona asignada,ID de la persona asignada,Informador,ID del informador,Observadores,ID de observadores,Sprint,Sprint,Componentes,Principal,Enlace de incidencia saliente (Blocks),Enlace de incidencia entrante (Blocks),Campo personalizado (Story point estimate),Estimación original,Comentario,Adjunto,Registrar trabajo,Campo personalizado (Team)',
  'Zusammenfassung,Vorgangsschlüssel,Vorgangs-ID,Vorgangstyp,Zugewiesene Person,ID der zugewiesenen Person,Autor,ID des Autors,Beobachter,ID des Beobachters,Sprint,Sprint,Komponente/n,Übergeordnet,Ausgehende Vorgangsverknüpfung (Blocks),Eingehende Vorgangsverknüpfung (Blocks),Benutzerdefinierte Felder (Story Points),Ursprüngliche Schätzung,Kommentar,Anhang,Arbeit protokollieren,Benutzerdefinierte Felder (Team)',
  'Resumo,Chave da item,ID da item,Tipo de item,Responsável,ID do responsável,Relator,ID do relator,Seguidores,ID dos seguidores,Sprint,Sprint,Componentes,Pai,Link de item externo (Blocks),Link de item interno (Blocks),Campo personalizado (Story Points),Estimativa original,Comentar,Anexo,Registrar trabalho,Campo personalizado (Team)',
])('everything is read under the header %s', async (header) => {
  const kim = { id: 'k1', name: 'Kim Lee' };
  const sam = { id: 's1', name: 'Sam Roe' };
  const { all, warnings } = await read(lines(header, ROW));
  expect(warnings).toEqual([]);
  expect(all[0]).toMatchObject({
    key: 'ABC-2',
    type: 'Bug',
    author: sam,
    assignees: [kim],
    subscribers: [kim],
    cycles: [{ name: 'One' }, { name: 'Two' }],
    modules: [{ name: 'API, public' }],
    parent: '101',
    relations: [
      { type: 'blocking', issue: 'ABC-9' },
      { type: 'blocked_by', issue: 'ABC-8' },
    ],
    estimate: 2.5,
    fields: [
      { name: expect.stringMatching(/\(hours\)$/), kind: 'number', value: 2 },
      { name: 'Team', value: 'Red' },
    ],
    comments: [
      {
        author: sam,
        created_at: '2021-09-30T17:20:00.000Z',
        html: '<p>Hi <span data-source-person="k1">@Kim Lee</span>; see <img data-source-attachment="a;b.png" alt="a;b.png"></p>',
      },
    ],
    attachments: [{ name: 'a;b.png', url: 'https://example.com/1', author: kim }],
    worklogs: [
      {
        description: 'dug; deep',
        seconds: 5400,
        author: kim,
        created_at: '2021-10-01T09:00:00.000Z',
      },
    ],
  });
});

test('a resolution that is no fix cancels a closed issue, but not a reopened one', async () => {
  const { all, statuses } = await read(
    lines(
      'Summary,Status,Resolution',
      'A,Closed,Fixed',
      'B,Closed,Duplicate',
      "C,Closed,Won't Fix",
      'D,Reopened,Duplicate',
      'E,Fermé,Doublon',
    ),
  );
  expect(all.map(({ status }) => status.name)).toEqual([
    'Closed',
    'Cancelled',
    'Cancelled',
    'Reopened',
    'Cancelled',
  ]);
  expect(statuses).toContainEqual({ name: 'Cancelled', group: 'cancelled' });
});

test('an author is named by a later row, and an edited comment keeps its id', async () => {
  const file = (text) =>
    read(
      lines(
        'Summary,Key,Assignee,Assignee Id,Comment,Comment',
        `A,A-1,,,${text},only; some; text`,
        'B,A-2,Kim,k1,,',
      ),
    );
  const [first, second] = (await file('30/Sep/21 17:20;k1;a')).all[0].comments;
  expect(first.author).toEqual({ id: 'k1', name: 'Kim' });
  expect(second).toMatchObject({ author: null, html: '<p>only; some; text</p>', created_at: null });
  expect((await file('2021-09-30 17:20;k1;b')).all[0].comments[0].id).toBe(first.id);
});

test('a subtask belongs to its parent, and a story to its epic', async () => {
  const { all } = await read(
    lines('Summary,Key,Parent id,Custom field (Epic Link)', 'A,A-2,,A-1', 'B,A-3,10002.0,A-1'),
  );
  expect(all.map(({ parent }) => parent)).toEqual(['A-1', '10002']);
});

test('a worklog without a time is reported', async () => {
  const { all } = await read(lines('Summary,Log Work', 'A,some hours'));
  expect(all[0]).toMatchObject({ worklogs: [], skips: [{ kind: 'worklogs' }] });
});

test('the date of a comment can be ambiguous too', async () => {
  const error = await refusal(lines('Summary,Comment', 'A,01/02/2024 10:00;kim;Hi'));
  expect(error.message).toMatch(/Choose the date order/);
});

test('of 2,500 custom columns, only those with values become properties', async () => {
  const names = Array.from({ length: 2500 }, (_, index) => `Custom field (F${index})`);
  const { all } = await read(lines(`${names},Summary,Issue key`, `${','.repeat(2499)}7,A,A-1`));
  expect(all[0].fields).toEqual([{ name: 'F2499', kind: 'number', value: 7 }]);
});
