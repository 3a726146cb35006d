import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { FileRemark } from '#contract/people';
import type { Finding, PlatformStatus } from '#contract/status';
import { LEVEL_TONES, worstFirst } from '../../../domain/admin/status';
import { statusWords } from '../../../messages/admin/status';
import { Callout } from '../../common/callout';
import { RemarkList } from '../remark-list';
import { ShortList } from '../short-list';

const ICONS = { ok: CircleCheck, warning: TriangleAlert, problem: CircleX };

/** What `rounds doctor` says of Moodle, or `rounds check` of the content folder. */
export function PlatformReport({ status }: { status: PlatformStatus }) {
  if (status.kind === 'moodle') {
    return (
      <>
        <Text>{statusWords.moodle.about}</Text>
        <ShortList items={worstFirst(status.findings)}>
          {(shown) => (
            <Stack as="ul" gap="3">
              {shown.map((finding, index) => (
                <FindingRow key={index} {...finding} />
              ))}
            </Stack>
          )}
        </ShortList>
      </>
    );
  }
  const words = statusWords.content;
  return (
    <>
      <Text>{words.summary(status.courses, status.questions)}</Text>
      {status.heldBack && (
        <Callout kind="alert" title={words.heldBack}>
          <p dir="auto">{status.heldBack}</p>
        </Callout>
      )}
      {!status.isWritable && <Callout>{words.readOnly}</Callout>}
      <Remarks title={words.problems} remarks={status.problems} />
      <Remarks title={words.notes} remarks={status.notes} />
    </>
  );
}

function FindingRow({ level, text, advice }: Finding) {
  const Icon = ICONS[level];
  return (
    <Flex as="li" dir="ltr" lang="en" gap="2.5" fontSize="sm">
      <Box
        asChild
        flexShrink={0}
        marginTop="0.5"
        colorPalette={LEVEL_TONES[level]}
        color="colorPalette.fg"
      >
        <Icon size={18} role="img" aria-label={statusWords.findings[level]} />
      </Box>
      <div>
        <Text>{text}</Text>
        {advice && <Text color="fg.muted">{advice}</Text>}
      </div>
    </Flex>
  );
}

function Remarks({ title, remarks }: { title: (count: number) => string; remarks: FileRemark[] }) {
  if (remarks.length === 0) return null;
  return (
    <Stack gap="2" paddingTop="3" borderTopWidth="1px">
      <Heading as="h3" size="sm">
        {title(remarks.length)}
      </Heading>
      <RemarkList remarks={remarks} />
    </Stack>
  );
}
