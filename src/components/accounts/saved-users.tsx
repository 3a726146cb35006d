import { Box, Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '#contract/users';
import { messages } from '../../messages';
import { firstName } from '../../messages/names';

interface SavedUsersProps {
  users: User[];
  renderAvatar: (user: User) => ReactNode;
  onPick: (user: User) => void;
  onDelete: (user: User) => void;
}

/** The accounts remembered on this device. One tap signs in. */
export function SavedUsers({ users, renderAvatar, onPick, onDelete }: SavedUsersProps) {
  if (users.length === 0) return null;
  return (
    <Flex
      as="ul"
      aria-label={messages.login.savedUsers}
      gap="3"
      padding="2"
      paddingBottom="5"
      marginInline="-2"
      marginTop="-2"
      overflowX="auto"
      borderBottomWidth="1px"
    >
      {users.map((user) => (
        <Box as="li" key={user._id} position="relative">
          <Button
            variant="outline"
            colorPalette="neutral"
            aria-label={messages.login.signInAs(firstName(user))}
            flexDirection="column"
            width="24"
            padding="3"
            onClick={() => onPick(user)}
          >
            {renderAvatar(user)}
            <Text as="span" truncate maxWidth="full" fontSize="sm">
              {firstName(user)}
            </Text>
          </Button>
          <IconButton
            variant="subtle"
            colorPalette="neutral"
            aria-label={messages.remove(firstName(user))}
            position="absolute"
            top="-1.5"
            insetInlineEnd="-1.5"
            minWidth="7"
            minHeight="7"
            padding={0}
            fontSize="xs"
            borderRadius="full"
            onClick={() => onDelete(user)}
          >
            <X aria-hidden />
          </IconButton>
        </Box>
      ))}
    </Flex>
  );
}
