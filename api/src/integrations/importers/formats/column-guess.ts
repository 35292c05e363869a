import { isRepeatableColumn, type ColumnField } from '@slipway/shared-types';
import {
  countFilled,
  headerCandidates,
  withoutEmptyEnd,
  type Table,
  type TableHeader,
} from '../tables/table';
import { fold, vocabulary } from '../vocabulary';

// English, then French, Spanish, German and Portuguese.
const fieldNamed = vocabulary<Exclude<ColumnField, 'property'>>({
  title: [
    'Title, Name, Summary, Subject, Task, Task name, Task title, Issue, Issue title, Issue name',
    'Item, Item name, Work item, Card name, Story, To do, Action, Action item, Headline',
    'Titre, Nom, Résumé, Sujet, Tâche, Título, Nombre, Resumen, Asunto, Tarea',
    'Titel, Zusammenfassung, Betreff, Aufgabe, Nome, Resumo, Assunto, Tarefa',
  ],
  description: [
    'Description, Details, Notes, Note, Body, Content, Card description, Task content',
    'Task description, Descripción, Notas, Detalles, Beschreibung, Notizen, Descrição, Detalhes',
  ],
  status: [
    'Status, State, State name, Current state, Stage, List, List name, Column, Section',
    'État, Statut, Estado, Zustand, Situação',
  ],
  priority: ['Priority, Prio, Importance, Urgency, Priorité, Prioridad, Priorität, Prioridade'],
  assignees: [
    'Assignee, Assignees, Assigned to, Assigned, Owner, Owners, Owned by, Responsible, Members, Who',
    'Assignee email, Responsable, Assigné à, Asignado a, Bearbeiter, Zuständig, Verantwortlich',
    'Zugewiesen an, Responsável, Atribuído a',
  ],
  labels: ['Labels, Label, Tags, Tag, Keywords, Étiquettes, Etiquetas, Stichwörter, Rótulos'],
  type: ['Type, Issue type, Work item type, Task type, Story type, Kind, Tracker, Tipo, Typ'],
  estimate: [
    'Estimate, Points, Story points, Estimate point, Effort, Estimation, Estimación, Schätzung, Estimativa',
  ],
  start: [
    'Start, Start date, Starts, Begin, Début, Date de début, Inicio, Fecha de inicio',
    'Startdatum, Beginn, Data de início',
  ],
  target: [
    "Due, Due date, Due on, Deadline, Target date, End date, End, Échéance, Date d'échéance",
    'Date limite, Vencimiento, Fecha de vencimiento, Fecha límite, Fällig, Fällig am',
    'Fälligkeitsdatum, Frist, Termin, Prazo, Data limite, Data de entrega',
  ],
  cycle: ['Cycle, Cycle name, Sprint, Iteration, Iteration path, Ciclo, Zyklus'],
  modules: [
    'Module, Modules, Module name, Component, Components, Milestone, Composant, Módulo, Modul, Komponente',
  ],
  id: [
    'ID, Key, Identifier, Number, No, Nr, Ref, Reference, Issue ID, Issue key, Task ID, Card ID',
    'Ticket ID, Clé, Numéro, Clave, Schlüssel, Nummer, Chave',
  ],
  parent: [
    'Parent, Parent ID, Parent key, Parent task, Parent issue, Parent item, Padre, Übergeordnet, Pai',
  ],
  blocked_by: ['Blocked by, Depends on, Dependencies, Predecessors'],
  blocking: ['Blocking, Blocks, Successors'],
  comments: [
    'Comment, Comments, Commentaire, Commentaires, Comentario, Comentarios, Kommentar, Kommentare',
  ],
  links: ['Link, Links, URL, Card URL, Attachment links, Lien, Enlace'],
  author: [
    'Author, Creator, Created by, Reporter, Reported by, Requester, Requested by',
    'Auteur, Créé par, Autor, Creado por, Ersteller, Erstellt von, Criado por',
  ],
  created: [
    'Created, Created at, Created on, Created date, Date created, Creation date, Opened',
    'Créé le, Date de création, Creado, Fecha de creación, Erstellt, Erstellt am, Criado em',
  ],
  updated: [
    'Updated, Updated at, Updated on, Last updated, Modified, Last modified, Changed date',
    'Modifié le, Mise à jour, Actualizado, Aktualisiert, Geändert am, Atualizado em',
  ],
  completed: [
    'Completed at, Completed on, Completed date, Date completed, Closed at, Closed on, Closed date',
    'Resolved at, Terminé le, Fecha de cierre, Erledigt am, Concluído em',
  ],
});

/** Words that stand for the title only where no column says so more plainly. */
const PLAIN_TITLE = /^(?:title|titre|titulo|titel|summary|subject|taskname)$/;

function fieldOf(header: string): ColumnField | undefined {
  return header.trim() === '#' ? 'id' : fieldNamed(header);
}

/** Every column gets a field, so that nothing is lost unless the user leaves it out. */
export function guessColumns(headers: string[], rows: string[][]): ColumnField[] {
  const plainTitle = headers.findIndex((header) => PLAIN_TITLE.test(fold(header)));
  const taken = new Set<ColumnField>(plainTitle === -1 ? [] : ['title']);
  const guess = headers.map((header, index) => {
    const field = index === plainTitle ? 'title' : (fieldOf(header) ?? 'property');
    const isFree = index === plainTitle || !taken.has(field) || isRepeatableColumn(field);
    taken.add(field);
    return isFree ? field : 'property';
  });
  if (taken.has('title')) return guess;
  // The first column of words, or else the description.
  const hasWords = (index: number): boolean =>
    rows.some((row) => /\p{L}{2} \S/u.test(row[index] ?? ''));
  const wordy = guess.findIndex((field, index) => field === 'property' && hasWords(index));
  const title = wordy === -1 ? guess.indexOf('description') : wordy;
  return title === -1 ? guess : guess.with(title, 'title');
}

/** Finds the header of a table whose columns may be called anything. */
export function findAnyHeader(tables: Table[]): TableHeader | undefined {
  const candidates = headerCandidates(tables);
  const namedIn = (cells: string[]): number =>
    new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])).size;
  const isFull = ({ table, cells }: TableHeader): boolean =>
    countFilled(cells) > usualWidth(table).filled / 2;
  const table =
    candidates.find((row) => namedIn(row.cells) > 1 && isFull(row))?.table ?? mostRegular(tables);
  const full = candidates.filter((row) => row.table === table && isFull(row));
  // Rows of titles and dates can be as full as the header of a narrow table.
  const header = full.slice(0, 5).find(({ cells }) => namedIn(cells) > 1) ?? full[0];
  if (!header) return undefined;
  // Columns at the end may have values and no name.
  const below = header.table.top.slice(header.position);
  const used = Math.max(...below.map((cells) => withoutEmptyEnd(cells).length));
  const width = header.table.kind === 'csv' ? Math.min(used, header.cells.length) : used;
  return {
    ...header,
    cells: Array.from({ length: width }, (_, at) => header.cells[at]?.trim() ?? ''),
  };
}

/** The width that most rows have, how many have it, and the most values in any of those. */
function usualWidth(table: Table): { width: number; rows: number; filled: number } {
  const byWidth = new Map<number, { width: number; rows: number; filled: number }>();
  for (const cells of table.top.filter(countFilled)) {
    const tally = byWidth.get(cells.length) ?? { width: cells.length, rows: 0, filled: 0 };
    tally.rows += 1;
    tally.filled = Math.max(tally.filled, countFilled(cells));
    byWidth.set(cells.length, tally);
  }
  const [usual] = [...byWidth.values()].sort(
    (a, b) => scoreOf(b) - scoreOf(a) || b.width - a.width,
  );
  return usual ?? { width: 0, rows: 0, filled: 0 };
}

/** Under a wrong separator every row is one cell, which is regular too, but says less. */
function scoreOf({ width, rows }: { width: number; rows: number }): number {
  return width > 1 ? rows * 1.5 : rows;
}

function mostRegular(tables: Table[]): Table | undefined {
  const measured = tables.map((table) => ({ table, ...usualWidth(table) }));
  if (tables[0]?.kind === 'xlsx')
    return (measured.find(({ filled }) => filled > 1) ?? measured[0])?.table;
  return measured.sort((a, b) => scoreOf(b) - scoreOf(a) || b.width - a.width)[0]?.table;
}
