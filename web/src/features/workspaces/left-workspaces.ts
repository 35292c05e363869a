/** The names of the workspaces that the user has left in this tab, by slug. */
export const leftWorkspaces = new Map<string, string>();
