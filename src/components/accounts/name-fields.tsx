import { chakra, Grid, Text } from '@chakra-ui/react';
import { useId } from 'react';
import { MAX_NAME_PART_LENGTH } from '#contract/constants';
import { messages } from '../../messages';
import { Input } from '../common/form-field';

interface NameFieldsProps {
  /** The English name is required, the Arabic one optional. */
  language: 'en' | 'ar';
  parts: string[];
  error?: string;
  onChange: (parts: string[]) => void;
}

/** A name in its four parts. */
export function NameFields({ language, parts, error, onChange }: NameFieldsProps) {
  const words = messages.setup;
  const noteId = useId();
  const isEnglish = language === 'en';
  return (
    <chakra.fieldset minWidth={0} aria-describedby={noteId}>
      <chakra.legend marginBottom="1.5" textStyle="label">
        {words.name[language]}
        {isEnglish && (
          <chakra.span color="danger.fg" marginInlineStart="1" aria-hidden>
            *
          </chakra.span>
        )}
      </chakra.legend>
      <Grid
        templateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }}
        gap="2"
        lang={language}
        dir={isEnglish ? 'ltr' : 'rtl'}
      >
        {words.nameParts[language].map((label, index) => (
          <Input
            key={label}
            aria-label={label}
            aria-invalid={Boolean(error) && !parts[index]?.trim()}
            required={isEnglish}
            placeholder={label}
            maxLength={MAX_NAME_PART_LENGTH}
            value={parts[index] ?? ''}
            onChange={({ target }) =>
              onChange(parts.map((part, at) => (at === index ? target.value : part)))
            }
          />
        ))}
      </Grid>
      <Text
        id={noteId}
        aria-live="polite"
        marginTop="1.5"
        fontSize="sm"
        color={error ? 'danger.fg' : 'fg.muted'}
      >
        {error ?? (!isEnglish && words.arabicHint)}
      </Text>
    </chakra.fieldset>
  );
}
