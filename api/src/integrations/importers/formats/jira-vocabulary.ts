import { vocabulary } from '../vocabulary';

// Lists of five are in English, French, Spanish, German and Portuguese.

const FIELDS = {
  summary: ['Summary', 'Résumé', 'Resumen', 'Zusammenfassung', 'Resumo'],
  id: [
    'Issue id, Work item id',
    'ID de ticket, ID du ticket, ID de la demande, ID de demande',
    'ID de la incidencia, ID de incidencia, ID de la actividad',
    'Vorgangs-ID, Vorgang-ID',
    'ID da item, ID do item, ID do problema, ID da pendência',
  ],
  key: [
    'Issue key, Key, Work item key',
    'Clé de ticket, Clé du ticket, Clé de la demande, Clé de demande, Clé',
    'Clave de incidencia, Clave de la incidencia, Clave de actividad, Clave',
    'Vorgangsschlüssel, Schlüssel',
    'Chave da item, Chave do item, Chave do problema, Chave da pendência, Chave',
  ],
  description: ['Description', 'Descriptif', 'Descripción', 'Beschreibung', 'Descrição'],
  status: ['Status', 'État, Statut', 'Estado', 'Situação'],
  category: [
    'Status Category',
    "Catégorie d'état, Catégorie de l'état, Catégorie de statut",
    'Categoría de estado, Categoría del estado',
    'Statuskategorie',
    'Categoria do status, Categoria de status',
  ],
  priority: ['Priority', 'Priorité', 'Prioridad', 'Priorität', 'Prioridade'],
  resolution: ['Resolution', 'Résolution', 'Resolución', 'Lösung', 'Resolução'],
  labels: [
    'Labels, Label',
    'Étiquettes, Libellés',
    'Etiquetas',
    'Stichwörter, Stichworte',
    'Categorias, Rótulos',
  ],
  created: ['Created', 'Création, Créé, Créée', 'Creada, Creado', 'Erstellt', 'Criado, Criada'],
  updated: [
    'Updated',
    'Mise à jour, Mis à jour',
    'Actualizada, Actualizado',
    'Aktualisiert',
    'Atualizado, Atualizada, Atualizado(a)',
  ],
  resolved: [
    'Resolved, Resolution date',
    'Résolu, Résolue',
    'Resuelta, Resuelto',
    'Erledigt, Gelöst',
    'Resolvido, Resolvida, Resolvido(a)',
  ],
  start: [
    'Start date',
    'Date de début',
    'Fecha de inicio',
    'Startdatum, Anfangsdatum',
    'Data de início',
  ],
  due: [
    'Due date, Due',
    "Date d'échéance, Échéance",
    'Fecha de vencimiento, Fecha de entrega',
    'Fälligkeitsdatum, Fällig',
    'Data limite, Data de entrega, Data de vencimento, Data para ficar pronto',
  ],
  type: [
    'Issue Type, Work type, Work item type, Type',
    'Type de ticket, Type de demande',
    'Tipo de incidencia, Tipo de actividad',
    'Vorgangstyp',
    'Tipo de item, Tipo de problema, Tipo de pendência',
  ],
  assignee: [
    'Assignee',
    'Responsable, Personne assignée, Attribution',
    'Persona asignada',
    'Bearbeiter, Bearbeiters, Zugewiesene Person, Zugewiesenen Person',
    'Responsável',
  ],
  reporter: ['Reporter', 'Rapporteur', 'Informador', 'Autor, Autors', 'Relator, Solicitante'],
  creator: ['Creator', 'Créateur', 'Creador', 'Ersteller, Erstellers', 'Criador'],
  watchers: ['Watchers', 'Observateurs', 'Observadores', 'Beobachter, Beobachters', 'Seguidores'],
  lead: [
    'Project lead',
    'Chef de projet, Responsable du projet',
    'Responsable del proyecto',
    'Projektleiter, Projektleiters',
    'Líder do projeto',
  ],
  comments: [
    'Comment, Comments',
    'Commentaire, Commentaires',
    'Comentario, Comentarios, Comentar',
    'Kommentar, Kommentare, Kommentieren',
  ],
  attachments: [
    'Attachment, Attachments',
    'Pièce jointe, Pièces jointes',
    'Adjunto, Archivo adjunto, Archivos adjuntos',
    'Anhang',
    'Anexo',
  ],
  worklogs: [
    'Log Work, Worklog',
    'Journal de travail, Consigner le travail, Consigner un travail',
    'Registrar trabajo, Registro de trabajo, Registrar horas de trabajo',
    'Arbeit protokollieren',
    'Registrar trabalho, Registro de trabalho',
  ],
  sprints: ['Sprint, Sprints'],
  components: [
    'Component/s, Component',
    'Composants, Composant',
    'Componentes',
    'Komponente/n, Komponente',
  ],
  parent: [
    'Parent, Parent id, Parent key',
    'Clé parent, Clé parente, ID parent',
    'Principal, Clave principal, ID principal',
    'Übergeordnet, Übergeordnete ID, Übergeordneter Schlüssel',
    'Pai, Chave pai, ID pai',
  ],
  epic: [
    'Epic Link, Parent Link',
    "Lien d'épopée, Lien Epic",
    'Enlace de épica, Enlace épico',
    'Epic-Verknüpfung',
    'Link do épico',
  ],
  points: [
    'Story Points, Story point estimate',
    "Points d'effort, Estimation des story points",
    'Puntos de historia, Estimación de puntos de historia',
    'Story-Punkte, Story-Point-Schätzung',
    'Pontos de história, Pontos da história',
  ],
  duration: [
    'Original estimate, Remaining Estimate, Time Spent',
    "Estimation originale, Estimation d'origine, Estimation restante, Temps consacré",
    'Estimación original, Estimación restante, Tiempo trabajado, Tiempo empleado',
    'Ursprüngliche Schätzung, Restschätzung, Benötigte Zeit',
    'Estimativa original, Estimativa de trabalho restante, Estimativa restante, Tempo gasto',
  ],
  /** What describes the project, or follows from other columns. */
  derived: [
    'Project key, Project name, Project type, Project description, Project url, Parent summary',
    'Last Viewed, Work Ratio, Status Category Changed, Epic Link Summary, Rank, Issue color',
    'Clé de projet, Nom du projet, Type de projet, Description du projet, Dernière consultation',
    "Ratio du travail réel comparé à l'estimation, Catégorie d'état modifiée, Classement",
    'Clave del proyecto, Nombre del proyecto, Tipo de proyecto, Descripción del proyecto',
    'Vista por última vez, Ratio de trabajo, Categoría de estado modificada',
    'Projektschlüssel, Projektname, Projekttyp, Projektbeschreibung, Zuletzt angezeigt, Rang',
    'Verhältnis tatsächlicher zu geschätzter Arbeit, Statuskategorie geändert',
    'Chave do projeto, Nome do projeto, Tipo de projeto, Descrição do projeto',
    'Última visualização, Proporção de trabalho, Categoria do status alterada',
  ],
  unused: [
    'Votes, Development',
    'Développement',
    'Votos, Desarrollo',
    'Stimmen, Entwicklung',
    'Desenvolvimento',
  ],
};

export type JiraRole = 'assignee' | 'reporter' | 'creator' | 'watchers' | 'lead';
export type JiraField = keyof typeof FIELDS | `${JiraRole} id` | 'outward' | 'inward';

const fieldNamed = vocabulary(FIELDS);

const ROLES: JiraRole[] = ['assignee', 'reporter', 'creator', 'watchers', 'lead'];
/** Jira keeps these in custom fields. Other custom fields are not the ones they resemble. */
const KEPT_AS_CUSTOM: JiraField[] = ['start', 'sprints', 'epic', 'points', 'derived', 'unused'];
const REPEATED: JiraField[] = [
  'labels',
  'comments',
  'attachments',
  'worklogs',
  'sprints',
  'components',
  'watchers',
];

const CUSTOM_FIELD =
  /^(?:custom.?field|champs?.personnalisés?|campo.personalizado|benutzerdefinierte.{2,8}).?\((.*)\)$/iu;
const ACCOUNT_ID =
  /^id (?:(?:de la|de los|de l'|del|des|der|dos|de|du|do|da) ?)?(.+)|^(.+?)[ -]?id$/i;
const LINK = /link|lien|enlace|v[ií]nculo|verknüpf|ligação/i;
const OUTWARD = /outward|sortant|saliente|extern|ausgehend|außen|sa[ií]da/i;
const INWARD = /inward|entrant|intern|eingehend|innen|entrada/i;

/** Data tools number repeated headers: Labels.1, Labels_2. */
function withoutCopyNumber(header: string): string {
  return header
    .normalize('NFKC')
    .trim()
    .replace(/[._]\d{1,4}$/, '')
    .replaceAll('_', ' ');
}

/** "Team" for "Custom field (Team)". */
export function propertyName(header: string): string {
  return CUSTOM_FIELD.exec(withoutCopyNumber(header))?.[1] ?? header;
}

export function jiraField(written: string): JiraField | undefined {
  if (written.length > 300) return undefined;
  const header = withoutCopyNumber(written);
  const custom = CUSTOM_FIELD.exec(header)?.[1];
  if (custom !== undefined) return KEPT_AS_CUSTOM.find((field) => field === fieldNamed(custom));
  if (/^[Σσ∑?] ?\S/.test(header) && fieldNamed(header.slice(1)) === 'duration') return 'derived';
  const field =
    fieldNamed(header) ?? REPEATED.find((name) => name === fieldNamed(header.replace(/\d+$/, '')));
  if (field) return field;

  const [, after, before] = ACCOUNT_ID.exec(header) ?? [];
  const role = ROLES.find((name) => name === fieldNamed(after ?? before ?? ''));
  if (role) return `${role} id`;
  const [kind = '', linkType] = header.split('(');
  if (!linkType || !LINK.test(kind)) return undefined;
  if (OUTWARD.test(kind)) return 'outward';
  return INWARD.test(kind) ? 'inward' : undefined;
}

/** Jira writes a word in the Resolution column even for some issues that have none. */
export const jiraResolutionPlaceholder = vocabulary({
  unresolved: [
    'Unresolved, None',
    'Non résolu, Non résolue',
    'Sin resolver, No resuelta',
    'Nicht erledigt, Ungelöst',
    'Não resolvido, Não resolvida, Não Resolvido(s)',
  ],
});
