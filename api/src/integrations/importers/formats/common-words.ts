import type { Priority, StatusGroup } from '../source';
import { vocabulary } from '../vocabulary';

// The words are in English, French, Spanish, German and Portuguese.

/** Covers the names of statuses, status categories and resolutions. */
export const groupNamed = vocabulary<StatusGroup>({
  backlog: [
    'Backlog, Icebox, Triage, Ideas, Someday',
    'Carnet de produit',
    'Rückstand',
    'Lista de pendências',
  ],
  unstarted: [
    'Open, To Do, Reopened, New, Selected for Development, Not started, Planned, Ready, Up next',
    'Ouvert, Ouverte, À faire, Rouvert, Rouverte, Réouvert, Nouveau, Sélectionné pour le développement',
    'Abierta, Abierto, Por hacer, Tareas por hacer, Reabierta, Reabierto, Nuevo, Pendiente',
    'Offen, Zu erledigen, Aufgaben, Erneut geöffnet, Wiedereröffnet, Neu',
    'Aberto, Aberta, A fazer, Para fazer, Tarefas pendentes, Itens Pendentes, Reaberto, Novo',
  ],
  started: [
    'In Progress, Patch Available, In Review, Under Review, Review, Code Review, In Development',
    'Doing, Testing, In Testing, In Test, QA, In QA, Indeterminate, Started, WIP, Ongoing',
    'En cours, En revue, Revue en cours, En cours de revue, En révision, En test',
    'En curso, En progreso, En revisión, En pruebas, En desarrollo',
    'In Arbeit, In Bearbeitung, Wird überprüft, In Prüfung, In Überprüfung, Im Test',
    'Em andamento, Em progresso, Em análise, Em revisão, Em teste, Em desenvolvimento',
  ],
  completed: [
    'Resolved, Closed, Done, Complete, Completed, Fixed, Released, Finished',
    'Résolu, Résolue, Fermé, Fermée, Terminé, Terminée, Terminé(e), Fini, Clos',
    'Resuelta, Resuelto, Cerrada, Cerrado, Finalizada, Finalizado, Listo, Hecho',
    'Erledigt, Gelöst, Geschlossen, Fertig, Abgeschlossen',
    'Resolvido, Resolvida, Fechado, Fechada, Concluído, Concluída, Itens concluídos, Feito, Pronto',
  ],
  cancelled: [
    "Won't Do, Won't Fix, Cancelled, Canceled, Rejected, Declined, Duplicate, Invalid, Abandoned",
    'Annulé, Annulée, Rejeté, Rejetée, Refusé, Abandonné, Doublon, Ne sera pas fait',
    'Ne sera pas corrigé, Ne pas corriger, Ne pas faire, Impossible à reproduire, Dupliqué',
    'Cancelada, Cancelado, Rechazada, Rechazado, Descartado, Duplicada, Duplicado, No se hará',
    'No se corregirá, No se solucionará, No se puede reproducir',
    'Abgebrochen, Storniert, Abgelehnt, Verworfen, Duplikat, Wird nicht erledigt',
    'Wird nicht behoben, Wird nicht gemacht, Nicht reproduzierbar',
    'Rejeitado, Rejeitada, Recusado, Não será feito, Não vai ser feito',
    'Não será corrigido, Não é possível reproduzir',
  ],
});

export const priorityNamed = vocabulary<Priority>({
  urgent: [
    'Blocker, Highest, Urgent, P0',
    'Bloquant, Bloquante, La plus haute, La plus élevée, Très haute, Très élevée',
    'Bloqueadora, Bloqueador, Bloqueante, La más alta, Más alta, Muy alta, Urgente',
    'Höchste, Am höchsten, Sehr hoch, Dringend',
    'Impeditivo, Mais alta, Muito alta, Altíssima',
  ],
  high: [
    'Critical, High, P1',
    'Critique, Haute, Haut, Élevée, Élevé',
    'Crítica, Crítico, Alta, Alto',
    'Kritisch, Hoch',
  ],
  medium: [
    'Major, Medium, Normal, P2',
    'Majeur, Majeure, Moyenne, Moyen',
    'Mayor, Media, Medio, Importante',
    'Schwer, Schwerwiegend, Mittel',
    'Maior, Média',
  ],
  low: [
    'Minor, Low, Trivial, Lowest, P3, P4',
    'Mineur, Mineure, Triviale, Basse, Bas, Faible, La plus basse, La plus faible, Très basse',
    'Menor, Baja, Bajo, La más baja, Más baja, Muy baja',
    'Geringfügig, Gering, Unwesentlich, Niedrig, Niedrigste, Am niedrigsten, Sehr niedrig',
    'Baixa, Baixo, Mais baixa, Muito baixa, Baixíssima',
  ],
  none: ['None, No priority, Undefined', 'Aucune', 'Ninguna', 'Keine', 'Nenhuma'],
});
