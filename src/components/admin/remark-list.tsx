import { Stack, Text } from '@chakra-ui/react';
import type { FileRemark } from '#contract/people';
import { adminWords } from '../../messages/admin/frame';
import { ShortList } from './short-list';

/** What was found in files, each under its place. */
export function RemarkList({ remarks }: { remarks: FileRemark[] }) {
  return (
    <ShortList items={remarks}>
      {(shown) => (
        <Stack as="ul" gap="2" fontSize="sm" overflowWrap="anywhere">
          {shown.map(({ file, line, message }, index) => (
            <li key={index}>
              {(shown[index - 1]?.file !== file || shown[index - 1]?.line !== line) && (
                <Text fontWeight="medium">
                  {line === null ? <bdi>{file}</bdi> : adminWords.line(file, line)}
                </Text>
              )}
              <Text dir="auto">{message}</Text>
            </li>
          ))}
        </Stack>
      )}
    </ShortList>
  );
}
