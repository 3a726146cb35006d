import { Flex } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { ContentOutline, CourseSettings, NewCourse } from '#contract/content';
import { joiningOf, type Joining } from '../../../domain/admin/content/joining';
import { contentWords } from '../../../messages/admin/content';
import { Button } from '../../common/button';
import { CheckField } from '../../common/check-field';
import { FormField } from '../../common/form-field';
import { Panel } from '../../common/panel';
import { TextField } from '../../common/text-field';
import { VERBATIM } from '../../common/verbatim';
import { SelectField } from '../../study/select';
import { Textarea } from './textarea';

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
        onSubmit(
          { ...settings, enrolment, enrolmentKey },
          category.id ? { id: category.id } : { name: category.name },
        );
      }}
    >
      <TextField
        label={words.name}
        required
        {...NAME}
        value={settings.name}
        onChange={(name) => change({ name })}
      />
      {categories && categories.length > 0 && (
        <SelectField
          label={words.category}
          hint={words.categoryHint}
          options={[
            ...categories.map(({ _id, names }): [string, string] => [_id, names.join(' / ')]),
            ['', words.newCategory],
          ]}
          value={category.id}
          onChange={(id) => setCategory({ ...category, id })}
        />
      )}
      {categories && !category.id && (
        <TextField
          required
          label={categories.length > 0 ? words.categoryName : words.category}
          hint={categories.length > 0 ? undefined : words.categoryHint}
          {...NAME}
          value={category.name}
          onChange={(name) => setCategory({ id: '', name })}
        />
      )}
      <FormField label={words.summary}>
        <Textarea
          dir="auto"
          maxLength={10_000}
          value={settings.summary}
          onChange={({ target }) => change({ summary: target.value })}
        />
      </FormField>
      <SelectField
        label={words.joining}
        options={Object.entries(words.joinings) as [Joining, string][]}
        value={joining}
        onChange={setJoining}
      />
      {joining === 'key' && (
        <TextField
          label={words.key}
          required
          {...NAME}
          {...VERBATIM}
          value={settings.enrolmentKey}
          onChange={(enrolmentKey) => change({ enrolmentKey })}
        />
      )}
      <CheckField
        label={words.available}
        checked={settings.available}
        onChange={(available) => change({ available })}
      />
      {alert}
      <Flex justify="end">
        <Button type="submit" busy={busy}>
          {categories ? words.create : words.save}
        </Button>
      </Flex>
    </Panel>
  );
}
