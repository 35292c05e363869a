import { searchText } from '../auth/auth-search';

interface InvitationSearch {
  slug?: string;
  invitation_id?: string;
  token?: string;
}

export function validateInvitationSearch(search: Record<string, unknown>): InvitationSearch {
  return {
    slug: searchText(search.slug),
    invitation_id: searchText(search.invitation_id),
    token: searchText(search.token),
  };
}
