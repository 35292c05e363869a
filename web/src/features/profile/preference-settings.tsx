import type { Palette } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { changeAccount, refreshUser } from '../../data/account';
import { chooseTheme, savePreferences } from '../../data/preferences';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { WEEKDAYS } from '../../ui/day-number';
import { errorMessage } from '../../ui/error-message';
import { Field } from '../../ui/field';
import { BROWSER_TIME_ZONE, timeZoneOptions } from '../../ui/locale';
import { contrast } from '../../ui/palette';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { getCustomTheme, useTheme } from '../../ui/theme';
import { toast } from '../../ui/toast';
import { useSignedIn } from '../auth/use-signed-in';
import { THEMES } from './themes';

const READABLE = 4.5;
/** Below this contrast, nobody could find the way back to these settings. */
const VISIBLE = 1.5;
const OF_BROWSER = 'browser';

const DAYS = WEEKDAYS.map((label, index) => ({ value: (index + 1) % 7, label }));
const COLORS: [keyof Palette, string][] = [
  ['background', 'Background'],
  ['text', 'Text'],
  ['primary', 'Accent'],
  ['sidebarBackground', 'Sidebar background'],
  ['sidebarText', 'Sidebar text'],
];

const BASES = [
  { value: 'background', label: 'As suits the background', darkPalette: null },
  { value: 'light', label: 'The light theme', darkPalette: false },
  { value: 'dark', label: 'The dark theme', darkPalette: true },
];

function tellFailure(error: unknown): void {
  toast({ kind: 'error', message: errorMessage(error) });
}

function PaletteForm(): ReactElement {
  const [palette, setPalette] = useState(getCustomTheme);
  const { background, text, primary, sidebarBackground, sidebarText } = palette;
  const ofText = Math.min(contrast(text, background), contrast(sidebarText, sidebarBackground));
  const least = Math.min(ofText, contrast(primary, background));
  const isInvisible = ofText < VISIBLE;
  return (
    <div className="flex flex-col gap-4 p-4">
      <div className="grid gap-3 sm:grid-cols-3">
        {COLORS.map(([name, label]) => (
          <label key={name} className="flex items-center gap-2">
            <input
              type="color"
              className="size-8 shrink-0 rounded-md border p-0.5"
              value={palette[name]}
              onChange={(event) => setPalette({ ...palette, [name]: event.target.value })}
            />
            {label}
          </label>
        ))}
      </div>
      <Field label="Other colours" hint="For warnings, charts, code and scroll bars.">
        <Select
          label="Other colours"
          options={BASES}
          value={BASES.find((base) => base.darkPalette === palette.darkPalette)?.value ?? null}
          onChange={(chosen) => {
            const darkPalette = BASES.find(({ value }) => value === chosen)?.darkPalette ?? null;
            setPalette({ ...palette, darkPalette });
          }}
        />
      </Field>
      {least < READABLE && (
        <Banner kind={isInvisible ? 'error' : 'warning'}>
          {isInvisible
            ? 'The text is too close to its background to be seen.'
            : 'Some text will be hard to read in these colours.'}
        </Banner>
      )}
      <Button
        variant="primary"
        className="self-end"
        disabled={isInvisible}
        onClick={() => chooseTheme('custom', palette)}
      >
        Apply colours
      </Button>
    </div>
  );
}

export function PreferenceSettings(): ReactElement {
  const { account, preferences } = useSignedIn();
  const { choice } = useTheme();
  const zone = account.user_timezone;
  const zones = [
    { value: OF_BROWSER, label: `As the browser (${BROWSER_TIME_ZONE})` },
    ...timeZoneOptions(zone ?? BROWSER_TIME_ZONE),
  ];
  return (
    <>
      <SettingsSection title="Dates">
        <SettingsRow
          label="Time zone"
          description="It decides when today begins, and so what is overdue."
        >
          <Select
            label="Time zone"
            options={zones}
            value={zone ?? OF_BROWSER}
            onChange={(value) =>
              changeAccount({ user_timezone: value === OF_BROWSER ? null : value }).catch(
                tellFailure,
              )
            }
          />
        </SettingsRow>
        <SettingsRow
          label="First day of the week"
          description="In calendars, the timeline and date pickers."
        >
          <Select
            label="First day of the week"
            options={DAYS}
            value={preferences?.start_of_the_week ?? 1}
            onChange={(start_of_the_week) =>
              savePreferences({ start_of_the_week }).then(refreshUser).catch(tellFailure)
            }
          />
        </SettingsRow>
      </SettingsSection>
      <SettingsSection title="Appearance">
        <SettingsRow label="Theme" description="On all of your devices.">
          <Select
            label="Theme"
            options={THEMES}
            value={choice}
            onChange={(theme) => chooseTheme(theme)}
          />
        </SettingsRow>
        {choice === 'custom' && <PaletteForm />}
      </SettingsSection>
    </>
  );
}
