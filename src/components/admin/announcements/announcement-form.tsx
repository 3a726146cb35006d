import { Flex, Text } from '@chakra-ui/react';
import type { CourseChoice } from '#contract/announcements';
import {
  MAX_ANNOUNCEMENT_TEXT,
  MAX_ANNOUNCEMENT_TITLE,
  MAX_SEARCH_LENGTH,
} from '#contract/constants';
import type { Draft } from '../../../domain/admin/announcements';
import { messages } from '../../../messages';
import { announcementWords as words } from '../../../messages/admin/announcements';
import { Button } from '../../common/button';
import { Callout } from '../../common/callout';
import { CheckField } from '../../common/check-field';
import { FormField, Textarea } from '../../common/form-field';
import { submitWith } from '../../common/submit-with';
import { TextField } from '../../common/text-field';
import { TitledPanel } from '../../common/titled-panel';
import { SelectField } from '../../study/select';

interface AnnouncementFormProps {
  draft: Draft;
  courses: CourseChoice[];
  coursesFailed?: boolean;
  /** On Moodle, which has too many courses to list them all. */
  search?: { value: string; onChange: (value: string) => void };
  /** Somebody else has changed it since it was opened. */
  isConflicted?: boolean;
  busy?: boolean;
  onChange: (draft: Draft) => void;
  onSubmit: () => void;
  onCancel: () => void;
}

export function AnnouncementForm(props: AnnouncementFormProps) {
  const { draft, courses, coursesFailed, search, isConflicted, busy, onChange } = props;
  const change = (fields: Partial<Draft>) => onChange({ ...draft, ...fields });
  const { course, isPublished } = draft;
  const isListed = !course || courses.some(({ _id }) => _id === course._id);
  const choices = isListed ? courses : [course, ...courses];
  const saveLabel = isPublished ? words.save : words.publish;
  return (
    <TitledPanel
      as="form"
      title={isPublished ? words.editing : words.write}
      gap="4"
      onSubmit={submitWith(props.onSubmit)}
    >
      <TextField
        label={words.title}
        required
        autoFocus
        dir="auto"
        pattern=".*\S.*"
        maxLength={MAX_ANNOUNCEMENT_TITLE}
        value={draft.title}
        onChange={(value) => change({ title: value })}
      />
      <FormField
        label={words.text}
        hint={words.textHint}
        error={
          isTooLong(draft) ? words.tooLong(draft.text.length, MAX_ANNOUNCEMENT_TEXT) : undefined
        }
      >
        <Textarea
          rows={6}
          value={draft.text}
          onChange={({ target }) => change({ text: target.value })}
        />
      </FormField>
      <SelectField
        label={words.audience}
        options={[['', words.everyone], ...choices.map(({ _id, name }) => [_id, name] as const)]}
        value={course?._id ?? ''}
        onChange={(id) => change({ course: choices.find(({ _id }) => _id === id) ?? null })}
      />
      {search && (
        <TextField
          label={words.findCourse}
          hint={words.findHint}
          type="search"
          dir="auto"
          maxLength={MAX_SEARCH_LENGTH}
          value={search.value}
          onChange={search.onChange}
          // Enter here must not publish to everyone.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {coursesFailed && <Callout kind="alert">{words.coursesFailed}</Callout>}
      {isPublished && (
        <div>
          <CheckField
            label={words.showAgain}
            checked={draft.showAgain}
            onChange={(showAgain) => change({ showAgain })}
          />
          <Text textStyle="note">{words.telegramOnce}</Text>
        </div>
      )}
      {isConflicted && <Callout kind="alert">{words.conflict}</Callout>}
      <Flex justify="end" wrap="wrap" gap="2">
        <Button variant="outline" tone="neutral" onClick={props.onCancel}>
          {messages.cancel}
        </Button>
        <Button type="submit" busy={busy} disabled={isTooLong(draft)}>
          {isConflicted ? words.replace : saveLabel}
        </Button>
      </Flex>
    </TitledPanel>
  );
}

/** Said, where `maxLength` would cut a pasted text without a word. */
const isTooLong = ({ text }: Draft) => text.length > MAX_ANNOUNCEMENT_TEXT;
