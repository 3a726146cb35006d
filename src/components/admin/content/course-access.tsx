import { Flex, Text } from '@chakra-ui/react';
import { useClipboard } from '@ark-ui/react/clipboard';
import { Check, Eye, Link2, Settings } from 'lucide-react';
import type { CourseSettings } from '#contract/content';
import { joiningOf } from '../../../domain/admin/content/joining';
import { contentWords } from '../../../messages/admin/content';
import { Button, LinkButton } from '../../common/button';
import { Panel } from '../../common/panel';

interface CourseAccessProps {
  settings: CourseSettings;
  /** Of this site, and of the course in it. */
  origin: string;
  path: string;
  /** Left out where they cannot be changed. */
  settingsPath?: string;
}

/** What a class has to be told to find the course and get in. */
export function CourseAccess({ settings, origin, path, settingsPath }: CourseAccessProps) {
  const words = contentWords.course;
  const joining = settings.available ? joiningOf(settings) : 'closed';
  const { copied, copy } = useClipboard({ value: origin + path });
  return (
    <Panel density="snug" display="grid" gap="3">
      <Text overflowWrap="anywhere">
        {words.joining[joining]}{' '}
        {joining === 'key' && (
          <Text as="bdi" fontFamily="mono" fontWeight="semibold">
            {settings.enrolmentKey}
          </Text>
        )}
      </Text>
      <Flex wrap="wrap" gap="2">
        <Button variant="subtle" size="sm" aria-live="polite" onClick={copy}>
          {copied ? <Check aria-hidden /> : <Link2 aria-hidden />}
          {copied ? words.linkCopied : words.copyLink}
        </Button>
        <LinkButton to={path} variant="subtle" size="sm">
          <Eye aria-hidden />
          {words.view}
        </LinkButton>
        {settingsPath && (
          <LinkButton to={settingsPath} variant="subtle" size="sm">
            <Settings aria-hidden />
            {contentWords.courseForm.settings}
          </LinkButton>
        )}
      </Flex>
    </Panel>
  );
}
