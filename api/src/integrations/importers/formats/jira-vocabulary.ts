import type { Priority, StatusGroup } from '../source';
import { vocabulary } from '../vocabulary';

// Lists of five are in English, French, Spanish, German and Portuguese.

export type JiraField =
  | 'summary'
  | 'id'
  | 'key'
  | 'description'
  | 'status'
  | 'category'
  | 'priority'
  | 'resolution'
  | 'labels'
  | 'created'
  | 'updated'
  | 'resolved'
  | 'start'
  | 'due';

const fieldNamed = vocabulary<JiraField>({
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
});

const CUSTOM_FIELD =
  /^(?:custom.field|champs?.personnalisés?|campo.personalizado|benutzerdefinierte.\S+).?\((.*)\)$/iu;

export function jiraField(header: string): JiraField | undefined {
  // Jira Cloud's start date is a custom field. Other custom fields are not the ones they resemble.
  const custom = CUSTOM_FIELD.exec(header.trim().replaceAll('_', ' '))?.[1];
  if (custom !== undefined) return fieldNamed(custom) === 'start' ? 'start' : undefined;
  // Data tools number repeated headers: Labels.1, Labels_2.
  if (fieldNamed(header.replace(/\d\d?$/, '')) === 'labels') return 'labels';
  return fieldNamed(header);
}

/** Covers the names of statuses, status categories and resolutions. */
export const jiraGroup = vocabulary<StatusGroup>({
  backlog: ['Backlog, Icebox', 'Carnet de produit', 'Rückstand', 'Lista de pendências'],
  unstarted: [
    'Open, To Do, Reopened, New, Selected for Development',
    'Ouvert, Ouverte, À faire, Rouvert, Rouverte, Réouvert, Nouveau, Sélectionné pour le développement',
    'Abierta, Abierto, Por hacer, Tareas por hacer, Reabierta, Reabierto, Nuevo, Pendiente',
    'Offen, Zu erledigen, Aufgaben, Erneut geöffnet, Wiedereröffnet, Neu',
    'Aberto, Aberta, A fazer, Para fazer, Tarefas pendentes, Itens Pendentes, Reaberto, Novo',
  ],
  started: [
    'In Progress, Patch Available, In Review, Under Review, Review, Code Review, In Development',
    'Doing, Testing, In Testing, In Test, QA, In QA, Indeterminate',
    'En cours, En revue, Revue en cours, En cours de revue, En révision, En test',
    'En curso, En progreso, En revisión, En pruebas, En desarrollo',
    'In Arbeit, In Bearbeitung, Wird überprüft, In Prüfung, In Überprüfung, Im Test',
    'Em andamento, Em progresso, Em análise, Em revisão, Em teste, Em desenvolvimento',
  ],
  completed: [
    'Resolved, Closed, Done, Complete, Completed, Fixed, Released',
    'Résolu, Résolue, Fermé, Fermée, Terminé, Terminée, Terminé(e), Fini, Clos',
    'Resuelta, Resuelto, Cerrada, Cerrado, Finalizada, Finalizado, Listo, Hecho',
    'Erledigt, Gelöst, Geschlossen, Fertig, Abgeschlossen',
    'Resolvido, Resolvida, Fechado, Fechada, Concluído, Concluída, Itens concluídos, Feito, Pronto',
  ],
  cancelled: [
    "Won't Do, Won't Fix, Cancelled, Canceled, Rejected, Declined, Duplicate, Invalid, Abandoned",
    'Annulé, Annulée, Rejeté, Rejetée, Refusé, Abandonné, Doublon, Ne sera pas fait',
    'Cancelada, Cancelado, Rechazada, Rechazado, Descartado, Duplicada, Duplicado, No se hará',
    'Abgebrochen, Storniert, Abgelehnt, Verworfen, Duplikat, Wird nicht erledigt',
    'Rejeitado, Rejeitada, Recusado, Não será feito',
  ],
});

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

export const jiraPriority = vocabulary<Priority>({
  urgent: [
    'Blocker, Highest, Urgent',
    'Bloquant, Bloquante, La plus haute, La plus élevée, Très haute, Très élevée',
    'Bloqueadora, Bloqueador, Bloqueante, La más alta, Más alta, Muy alta, Urgente',
    'Höchste, Am höchsten, Sehr hoch, Dringend',
    'Impeditivo, Mais alta, Muito alta, Altíssima',
  ],
  high: [
    'Critical, High',
    'Critique, Haute, Haut, Élevée, Élevé',
    'Crítica, Crítico, Alta, Alto',
    'Kritisch, Hoch',
  ],
  medium: [
    'Major, Medium, Normal',
    'Majeur, Majeure, Moyenne, Moyen',
    'Mayor, Media, Medio, Importante',
    'Schwer, Schwerwiegend, Mittel',
    'Maior, Média',
  ],
  low: [
    'Minor, Low, Trivial, Lowest',
    'Mineur, Mineure, Triviale, Basse, Bas, Faible, La plus basse, La plus faible, Très basse',
    'Menor, Baja, Bajo, La más baja, Más baja, Muy baja',
    'Geringfügig, Gering, Unwesentlich, Niedrig, Niedrigste, Am niedrigsten, Sehr niedrig',
    'Baixa, Baixo, Mais baixa, Muito baixa, Baixíssima',
  ],
  none: ['None, No priority, Undefined', 'Aucune', 'Ninguna', 'Keine', 'Nenhuma'],
});
