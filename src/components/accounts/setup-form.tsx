import { Box, chakra, Flex, Grid, Text } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import { STUDENT_FIELDS, type DraftFaults, type ProfileDraft } from '../../domain/profile-draft';
import { language, messages } from '../../messages';
import { Button } from '../common/button';
import { Dropdown, type DropdownItem } from '../common/dropdown';
import { FormField } from '../common/form-field';
import { PageSection } from '../common/page';
import { Panel } from '../common/panel';
import { TextField } from '../common/text-field';
import { countryItems } from './countries';
import { NameFields } from './name-fields';

interface SetupFormProps {
  draft: ProfileDraft;
  faults: DraftFaults;
  busy?: boolean;
  /** The Telegram step, on an install that has one. */
  telegram?: ReactNode;
  /** Of the two buttons, where they are not setup's own. */
  labels?: { finish: string; leave: string };
  onChange: (change: Partial<ProfileDraft>) => void;
  onFinish: () => void;
  onLeave: () => void;
}

function itemsOf<Value extends string>(labels: Record<Value, string>): DropdownItem<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function SetupForm(props: SetupFormProps) {
  const { draft, faults, busy, telegram, onChange, onFinish, onLeave } = props;
  const words = messages.setup;
  const { finish, leave } = props.labels ?? words;
  const locale = language;
  const country = useMemo(() => countryItems(locale), [locale]);
  const choices = { gender: itemsOf(words.genders), religion: itemsOf(words.religions), country };
  const errorOf = (field: keyof DraftFaults) => faults[field] && words.faults[faults[field]];

  return (
    <chakra.form
      noValidate
      display="grid"
      gap="8"
      onSubmit={(event) => {
        event.preventDefault();
        onFinish();
        // The faults are drawn by then, and may be a screen away.
        const form = event.currentTarget;
        requestAnimationFrame(() =>
          form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(),
        );
      }}
    >
      <PageSection title={words.personal}>
        <Panel display="grid" gap="5">
          <Hint>{words.whoSeesName}</Hint>
          {(['ar', 'en'] as const).map((script) => (
            <NameFields
              key={script}
              language={script}
              parts={draft[script]}
              error={errorOf(script)}
              onChange={(parts) => onChange({ [script]: parts })}
            />
          ))}
          <Hint>{words.whoSeesRest}</Hint>
          <Grid templateColumns={{ md: '1fr 1.1fr 1.4fr' }} gap="4">
            {(['gender', 'religion', 'country'] as const).map((field) => (
              <FormField key={field} label={words[field]}>
                <Dropdown
                  label={words[field]}
                  items={choices[field]}
                  value={draft[field]}
                  searchable={field === 'country'}
                  placeholder={field === 'country' ? words.search : words.choose}
                  onChange={(value) => onChange({ [field]: value })}
                  onRemove={() => onChange({ [field]: undefined })}
                />
              </FormField>
            ))}
          </Grid>
        </Panel>
      </PageSection>

      <PageSection title={words.student}>
        <Panel
          display="grid"
          gridTemplateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }}
          gap="4"
        >
          <Hint>{words.whoSeesRest}</Hint>
          {STUDENT_FIELDS.map((field) => (
            <TextField
              key={field}
              label={words.studentFields[field]}
              error={errorOf(field)}
              // Not type="number", which throws Arabic-Indic digits away.
              inputMode="numeric"
              value={draft[field]}
              onChange={(value) => onChange({ [field]: value })}
            />
          ))}
        </Panel>
      </PageSection>

      {telegram && (
        <PageSection title={messages.telegram.title}>
          <Panel>{telegram}</Panel>
        </PageSection>
      )}

      <Flex justify="space-between" gap="3" wrap="wrap">
        <Button variant="ghost" tone="neutral" size="sm" onClick={onLeave}>
          {leave}
        </Button>
        <Box asChild paddingInline="10">
          <Button type="submit" busy={busy}>
            {finish}
          </Button>
        </Box>
      </Flex>
    </chakra.form>
  );
}

function Hint({ children }: { children: string }) {
  return (
    <Text gridColumn="1 / -1" textStyle="note">
      {children}
    </Text>
  );
}
