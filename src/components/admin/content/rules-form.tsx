import { chakra, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import type { Rules } from '#contract/content';
import type { RuleName } from '#contract/content-rules';
import { toLocalTime, toTimeSetting } from '../../../domain/admin/content/times';
import { contentWords } from '../../../messages/admin/content';
import { formatPercent } from '../../../messages/format';
import { CheckField } from '../../common/check-field';
import { FormField, Input } from '../../common/form-field';
import { Panel } from '../../common/panel';
import { submitWith } from '../../common/submit-with';
import { VERBATIM } from '../../common/verbatim';
import { SelectField } from '../../study/select';
import { Textarea } from './textarea';

const PENALTIES = ['0.2', '0.25', '0.33', '0.5', '1'];
const WHOLE = { type: 'number', inputMode: 'numeric', min: 1, max: 999_999 } as const;
const POSITIVE = {
  type: 'number',
  inputMode: 'decimal',
  min: 0.01,
  max: 999_999,
  step: 'any',
} as const;

interface RulesFormProps {
  /** For a submit button that stands outside the form. */
  id: string;
  rules: Rules;
  /** The one that the server refused. */
  wrong?: string;
  disabled?: boolean;
  onChange: (changed: Rules) => void;
  onSubmit: () => void;
}

export function RulesForm({ id, rules, wrong, disabled, onChange, onSubmit }: RulesFormProps) {
  const words = contentWords.rules;
  const valueOf = (name: RuleName) => rules[name] ?? '';
  const setter = (name: RuleName) => (value: string) => onChange({ [name]: value });
  const errorOf = (name: RuleName) =>
    wrong === name ? (name === 'closes' ? words.closesEarly : words.wrong) : undefined;

  const input = (name: RuleName, props: ComponentProps<'input'>, hint?: string) => (
    <FormField
      label={words.names[name]}
      required={props.required}
      hint={hint}
      error={errorOf(name)}
    >
      <Input
        value={valueOf(name)}
        onChange={({ target }) => setter(name)(target.value)}
        {...props}
      />
    </FormField>
  );
  const time = (name: RuleName, min?: string) =>
    input(name, {
      type: 'datetime-local',
      min,
      max: '9999-12-31T23:59',
      value: toLocalTime(valueOf(name)),
      onChange: ({ target }) => setter(name)(toTimeSetting(target.value)),
    });
  const flag = (name: RuleName, usual: boolean) => (
    <CheckField
      label={words.names[name]}
      checked={valueOf(name) ? valueOf(name) === 'true' : usual}
      onChange={(checked) => setter(name)(String(checked))}
    />
  );
  const select = (name: RuleName, options: [string, string][]) => (
    <SelectField
      label={words.names[name]}
      options={options}
      value={valueOf(name) || (options[0]?.[0] ?? '')}
      onChange={setter(name)}
    />
  );
  const shares = [...new Set([...PENALTIES, valueOf('negativeMarking')])].filter(Number);

  return (
    <form id={id} onSubmit={submitWith(onSubmit)}>
      <chakra.fieldset disabled={disabled} display="grid" gap="4" minWidth={0}>
        <Group title={words.groups.about}>
          {input('name', { required: true, maxLength: 200, pattern: '.*\\S.*', dir: 'auto' })}
          <FormField label={words.names.intro}>
            <Textarea
              dir="auto"
              maxLength={10_000}
              value={valueOf('intro')}
              onChange={({ target }) => setter('intro')(target.value)}
            />
          </FormField>
        </Group>
        <Group title={words.groups.when} hint={words.whenHint}>
          <Columns>
            {time('opens')}
            {time('closes', toLocalTime(valueOf('opens')))}
            {input('timeLimitMinutes', POSITIVE)}
            {input('attemptLimit', WHOLE)}
            {input('password', { ...VERBATIM, maxLength: 255, dir: 'auto' })}
          </Columns>
          {flag('available', true)}
        </Group>
        <Group title={words.groups.how}>
          <Columns>
            {select('feedback', Object.entries(words.feedbacks))}
            {select('navigation', Object.entries(words.navigations))}
            {rules.navigation === 'sequential' &&
              input('questionsPerPage', { ...WHOLE, placeholder: '1' })}
            {select('negativeMarking', [
              ['', words.penalties.none],
              ...shares.map((share): [string, string] => [
                share,
                words.penalties.share(formatPercent(Number(share))),
              ]),
              ['true', words.penalties.own],
            ])}
            {input('grade', POSITIVE, words.gradeHint)}
          </Columns>
          <Stack gap="0">
            {flag('shuffleQuestions', false)}
            {flag('shuffleChoices', true)}
            {flag('ignoreCase', false)}
          </Stack>
        </Group>
      </chakra.fieldset>
    </form>
  );
}

function Group({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  return (
    <Panel as="section" stacked gap="4">
      <Stack gap="1">
        <Heading>{title}</Heading>
        {hint && <Text textStyle="note">{hint}</Text>}
      </Stack>
      {children}
    </Panel>
  );
}

function Columns({ children }: { children: ReactNode }) {
  return (
    <Grid
      templateColumns="repeat(auto-fill, minmax(min(100%, 16rem), 1fr))"
      alignItems="start"
      gap="4"
    >
      {children}
    </Grid>
  );
}
