import { Flex } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { ContentOutline, CourseSettings, NewCourse } from '#contract/content';
import { joiningOf, type Joining } from '../../../domain/admin/content/joining';
import { contentWords } from '../../../messages/admin/content';
import { Button } from '../../common/button';
import { CheckField } from '../../common/check-field';
import { FormField, Input } from '../../common/form-field';
import { Panel } from '../../common/panel';
import { VERBATIM } from '../../common/verbatim';
import { SelectField, Textarea } from './controls';

const NAME = { dir: 'auto', maxLength: 200, pattern: '.*\\S.*' };

interface CourseFormProps {
  first: CourseSettings;
  /** Given for a new course, which must be put in one. */
  categories?: ContentOutline['categories'];
  busy: boolean;
  /** Why it was not saved. */
  alert?: ReactNode;
  onSubmit: (settings: CourseSettings, category: NewCourse['category']) => void;
}

export function CourseForm({ first, categories, busy, alert, onSubmit }: CourseFormProps) {
  const words = contentWords.courseForm;
  const [settings, setSettings] = useState(first);
  const [joining, setJoining] = useState(joiningOf(first));
  const [category, setCategory] = useState({ id: categories?.[0]?._id ?? '', name: '' });
  const change = (part: Partial<CourseSettings>) => setSettings({ ...settings, ...part });

  return (
    <Panel
      as="form"
      stacked
      gap="4"
      maxWidth="reading"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        const enrolment = joining === 'open' ? 'open' : 'self';
        const enrolmentKey = joining === 'key' ? settings.enrolmentKey : '';
        onSubmit({ ...settings, enrolment, enrolmentKey }, category.id ? { id: category.id } : { name: category.name });
      }}
    >
      <FormField label={words.name} required>
        <Input {...NAME} value={settings.name} onChange={({ target }) => change({ name: target.value })} />
      </FormField>
      {categories && categories.length > 0 && (
        <SelectField
          label={words.category}
          hint={words.categoryHint}
          options={[...categories.map(({ _id, names }): [string, string] => [_id, names.join(' / ')]), ['', words.newCategory]]}
          value={category.id}
          onChange={(id) => setCategory({ ...category, id })}
        />
      )}
      {categories && !category.id && (
        <FormField required label={categories.length > 0 ? words.categoryName : words.category} hint={categories.length > 0 ? undefined : words.categoryHint}>
          <Input {...NAME} value={category.name} onChange={({ target }) => setCategory({ id: '', name: target.value })} />
        </FormField>
      )}
      <FormField label={words.summary}>
        <Textarea dir="auto" maxLength={10_000} value={settings.summary} onChange={({ target }) => change({ summary: target.value })} />
      </FormField>
      <SelectField label={words.joining} options={Object.entries(words.joinings) as [Joining, string][]} value={joining} onChange={setJoining} />
      {joining === 'key' && (
        <FormField label={words.key} required>
          <Input {...NAME} {...VERBATIM} value={settings.enrolmentKey} onChange={({ target }) => change({ enrolmentKey: target.value })} />
        </FormField>
      )}
      <CheckField label={words.available} checked={settings.available} onChange={(available) => change({ available })} />
      {alert}
      <Flex justify="end">
        <Button type="submit" busy={busy}>
          {categories ? words.create : words.save}
        </Button>
      </Flex>
    </Panel>
  );
}
