import { Heading, Link, Stack, Text } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Logo } from '../components/common/logo';

export default { title: 'Introduction', tags: ['!autodocs'] } satisfies Meta;

const places = [
  ['Foundations', 'Colours, type, spacing, motion and icons.', 'docs/foundations-colours--docs'],
  ['Controls', 'Buttons and inputs.', 'docs/controls-button--docs'],
  ['Pages', 'The real app, in one state at a time.', 'story/pages-attempt--in-progress'],
  [
    'The question card',
    'Every type of question, in every state.',
    'story/question-questioncard-by-type--playground',
  ],
] as const;

export const Introduction: StoryObj = {
  parameters: { controls: { disable: true } },
  render: () => (
    <Stack gap="4" maxWidth="reading" marginInline="auto" dir="ltr" lang="en">
      <Logo />
      <Heading as="h1" size="xl">
        Rounds
      </Heading>
      <Text>
        Rounds is a course and quiz portal for medical students. Most use it on a phone, in English
        or Arabic, so stories open at a phone’s width. The toolbar changes the width, the language
        and the theme.
      </Text>
      <Stack as="ul" gap="3">
        {places.map(([name, about, path]) => (
          <li key={name}>
            <Link href={`./?path=/${path}`} target="_top" fontWeight="medium">
              {name}
            </Link>
            <Text color="fg.muted">{about}</Text>
          </li>
        ))}
      </Stack>
      <Text fontSize="sm" color="fg.muted">
        The design lives in <code>src/theme</code>. The sample questions are model-written and only
        show layout.
      </Text>
    </Stack>
  ),
};
