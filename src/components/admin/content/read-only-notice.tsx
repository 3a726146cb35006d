import { Text } from '@chakra-ui/react';
import type { FolderState } from '#contract/content';
import { contentWords } from '../../../messages/admin/content';
import { Callout } from '../../common/callout';

export function ReadOnlyNotice({ folder }: { folder: FolderState }) {
  if (folder.isWritable) return null;
  return (
    <Callout title={contentWords.readOnly.title}>
      <p>{contentWords.readOnly.text}</p>
      <Text dir="ltr" fontFamily="mono" fontSize="sm" overflowWrap="anywhere">
        {folder.location}
      </Text>
    </Callout>
  );
}
