import { Flex, Stack, Text } from '@chakra-ui/react';
import { useEffect, useId, useRef, useState } from 'react';
import type Squire from 'squire-rte';
import type { DraftProblem, Edit, QuestionFields } from '#contract/content';
import { EDITABLE_TYPES, MAX_FIELD_LENGTH } from '#contract/content-rules';
import type { ChoiceNumbering } from '#contract/questions';
import { withType } from '../../../domain/admin/content/fields';
import { contentWords } from '../../../messages/admin/content';
import { Callout } from '../../common/callout';
import { FormField } from '../../common/form-field';
import { Panel } from '../../common/panel';
import { submitWith } from '../../common/submit-with';
import { VERBATIM } from '../../common/verbatim';
import { SelectField } from '../../study/select';
import { ChoiceFields } from './choice-fields';
import { Textarea } from './textarea';
import { ProblemList } from './problem-list';
import { FormatButtons, RichField } from './rich-field';

interface QuestionFormProps {
  /** For a submit button that stands outside the form. */
  id: string;
  title: string;
  edit: Edit;
  problems: DraftProblem[];
  numbering?: ChoiceNumbering;
  /** Gives a data address. */
  readPicture: (file: File) => Promise<string>;
  onChange: (edit: Edit) => void;
  onDone: (edit: Edit) => void;
}

/** Takes a question's place while it is mended. */
export function QuestionForm(props: QuestionFormProps) {
  const { id, title, edit, problems, numbering, readPicture, onChange, onDone } = props;
  const words = contentWords.form;
  const titleId = useId();
  const [editor, setEditor] = useState<Squire | null>(null);
  const [isNoPicture, setIsNoPicture] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'start' });
  }, []);

  function addPicture(file: File) {
    setIsNoPicture(false);
    readPicture(file).then(
      (address) => editor?.focus().insertHTML(`<img src="${address}" alt="">`),
      () => setIsNoPicture(true),
    );
  }

  function richField(fields: QuestionFields, name: 'stem' | 'feedback') {
    return (
      <Stack gap="1.5">
        <Text textStyle="label" aria-hidden>
          {words[name]}
        </Text>
        <RichField
          label={words[name]}
          html={fields[name]}
          isFirst={name === 'stem'}
          onChange={(html) => onChange({ fields: { ...fields, [name]: html } })}
          onFocus={setEditor}
        />
      </Stack>
    );
  }

  function fieldsOf(fields: QuestionFields) {
    const { type } = fields;
    return (
      <>
        {richField(fields, 'stem')}
        {type !== 'essay' && type !== 'description' && (
          <ChoiceFields
            key={type}
            fields={fields}
            numbering={numbering}
            onChange={(changed) => onChange({ fields: changed })}
            onFocus={setEditor}
          />
        )}
        {type !== 'description' && richField(fields, 'feedback')}
        <SelectField
          label={words.type}
          options={EDITABLE_TYPES.map((one) => [one, words.types[one]])}
          value={type}
          onChange={(chosen) => onChange({ fields: withType(fields, chosen) })}
        />
      </>
    );
  }

  return (
    <Panel
      as="form"
      id={id}
      ref={form}
      tabIndex={-1}
      aria-labelledby={titleId}
      density="flush"
      borderColor="primary.solid"
      outline="none"
      scrollMarginTop="3"
      onSubmit={submitWith(() => onDone(edit))}
    >
      <Flex
        position="sticky"
        top="0"
        zIndex="sticky"
        align="center"
        justify="space-between"
        minHeight="touch"
        paddingInlineStart={{ base: '4', sm: '6' }}
        paddingInlineEnd="2"
        borderTopRadius="lg"
        bg="primary.subtle"
        color="primary.fg"
      >
        <Text as="h2" id={titleId} fontWeight="semibold">
          {title}
        </Text>
        {'fields' in edit && <FormatButtons editor={editor} onPicture={addPicture} />}
      </Flex>
      <Stack gap="4" padding={{ base: '4', sm: '6' }}>
        <ProblemList problems={problems} />
        {isNoPicture && <Callout kind="alert">{words.notAPicture}</Callout>}
        {'fields' in edit ? (
          fieldsOf(edit.fields)
        ) : (
          <FormField label={words.source}>
            <Textarea
              {...VERBATIM}
              dir="auto"
              fontFamily="mono"
              maxLength={MAX_FIELD_LENGTH}
              value={edit.source}
              onChange={({ target }) => onChange({ source: target.value })}
            />
          </FormField>
        )}
      </Stack>
    </Panel>
  );
}
