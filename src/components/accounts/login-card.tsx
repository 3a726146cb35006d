import { Box, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Callout } from '../common/callout';
import { Logo } from '../common/logo';
import { PageSpinner } from '../common/page-spinner';
import { Panel } from '../common/panel';

interface LoginCardProps {
  busy?: boolean;
  withMoodle?: boolean;
  /** The accounts of sample mode. */
  sampleAccounts?: string[];
  languageSwitch?: ReactNode;
  children: ReactNode;
}

/** The login page around its form. */
export function LoginCard({
  busy = false,
  withMoodle = false,
  sampleAccounts = [],
  languageSwitch,
  children,
}: LoginCardProps) {
  const words = messages.login;
  return (
    <Stack gap="5" maxWidth="25rem" marginInline="auto" paddingTop="clamp(0.5rem, 6vh, 6rem)">
      <title>{messages.pageTitle(words.title)}</title>
      <Stack as="header" align="center" gap="1" textAlign="center">
        <Logo size="14" />
        <Heading as="h1" size="xl" marginTop="2">
          {messages.product}
        </Heading>
        <Text color="fg.muted">{withMoodle ? words.withMoodle : words.tagline}</Text>
      </Stack>
      <Panel position="relative">
        <Stack gap="5" inert={busy}>
          {children}
        </Stack>
        {busy && <PageSpinner overlay type="dots" />}
      </Panel>
      {sampleAccounts.length > 0 && (
        <Callout>
          <Text fontSize="sm">
            {words.sample} <b dir="ltr">{sampleAccounts.join(', ')}</b>
          </Text>
        </Callout>
      )}
      {languageSwitch && <Box alignSelf="center">{languageSwitch}</Box>}
      <Text as="footer" fontSize="xs" color="fg.muted" textAlign="center" paddingInline="4">
        {words.disclaimer} {messages.translationNote}
      </Text>
    </Stack>
  );
}
