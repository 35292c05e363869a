import { FREE_SEATS, TIERS, type License } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { Loaded } from '../../ui/loaded';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ActionButton } from './action-button';
import { dateOf } from './describe-plan';
import { useBilling, usePayments } from './use-payments';
import { usePlan } from './use-plan';

function describe({ product, seats, expires_at }: License): string {
  const verb = Date.parse(expires_at) < Date.now() ? 'expired on' : 'until';
  return `${TIERS[product].name}, ${countOf(seats, 'seat')}, ${verb} ${dateOf(expires_at)}`;
}

export function LicenseSection({ onEnterKey }: { onEnterKey(): void }): ReactElement {
  const billing = useBilling();
  const stored = usePayments<{ license: License | null }>('licenses', [usePlan()?.seq]);
  const [isRemoving, setRemoving] = useState(false);
  return (
    <SettingsSection title="Licence" description="A key is issued for one workspace.">
      <Loaded query={stored}>
        {({ license }) => (
          <SettingsRow label={license ? describe(license) : 'No licence key'}>
            <Button size="sm" onClick={onEnterKey}>
              {license ? 'Replace' : 'Enter a licence key'}
            </Button>
            {license && (
              <>
                <ActionButton
                  action={() => billing.change('license-refresh')}
                  done="The licence was checked again"
                >
                  Sync
                </ActionButton>
                <Button size="sm" onClick={() => setRemoving(true)}>
                  Deactivate
                </Button>
              </>
            )}
          </SettingsRow>
        )}
      </Loaded>
      <ConfirmDialog
        open={isRemoving}
        onOpenChange={setRemoving}
        title="Deactivate the licence?"
        consequence={`The workspace goes back to the Free plan and ${FREE_SEATS} seats, once any trial has ended. No data is lost. To come back you need the key again.`}
        confirmLabel="Deactivate"
        onConfirm={() => billing.change('licenses/deactivate')}
      />
    </SettingsSection>
  );
}
