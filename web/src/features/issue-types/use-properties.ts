import { IssueProperty, propertiesOf, PropertyOption } from '@slipway/shared-types';
import { useSession } from '../../data/session-context';
import { useChangesOf } from '../../data/use-rows';

/** A type's active properties. The component also renders again when an option changes. */
export function usePropertiesOf(projectId: string, typeId: string | null): IssueProperty[] {
  const { replica } = useSession().client;
  useChangesOf(IssueProperty);
  useChangesOf(PropertyOption);
  return propertiesOf(replica, projectId, typeId);
}
