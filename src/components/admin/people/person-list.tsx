import { Badge, Box, chakra, Flex, Text } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { Person } from '#contract/people';
import { actionsFor, type PersonAction } from '../../../domain/admin/actions';
import { peopleWords as words } from '../../../messages/admin/people';
import { Button } from '../../common/button';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';

const Summary = chakra('summary', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minHeight: '14',
    paddingBlock: '2',
    paddingInline: '4',
    outlineOffset: '-2px',
    cursor: 'pointer',
    _hover: { background: 'bg.muted' },
    '& > svg': { flexShrink: 0, color: 'fg.muted' },
    '&:is([open] > *) > svg': { rotate: '180deg' },
  },
});

interface PersonListProps {
  people: Person[];
  ownUsername: string;
  onAct: (action: PersonAction, person: Person) => void;
}

/** Accounts, each of which opens to what can be done with it. */
export function PersonList({ people, ownUsername, onAct }: PersonListProps) {
  return (
    <Panel as="ul" padding="0!" overflow="hidden">
      {people.map((person) => {
        const { _id, name, username, hasProfile, isAdmin, isDisabled } = person;
        const isSelf = username === ownUsername;
        const notes = [isSelf && words.you, !hasProfile && words.newcomer].filter(Boolean);
        return (
          <Box as="li" key={_id} _notFirst={{ borderTopWidth: '1px' }}>
            <details name="person">
              <Summary>
                <Box as="span" flex="1" minWidth={0} overflowWrap="anywhere">
                  <Text as="span" display="block" fontWeight="medium">
                    <Name>{name || username}</Name>
                  </Text>
                  <Text as="span" display="block" textStyle="note">
                    <bdi>{username}</bdi>
                    {['', ...notes].join(' · ')}
                  </Text>
                </Box>
                <Flex as="span" direction="column" align="end" gap="1">
                  {isAdmin && <Badge colorPalette="primary">{words.admin}</Badge>}
                  {isDisabled && <Badge colorPalette="warning">{words.disabled}</Badge>}
                </Flex>
                <ChevronDown size={18} aria-hidden />
              </Summary>
              <Flex wrap="wrap" gap="2" paddingInline="4" paddingTop="1" paddingBottom="3">
                {actionsFor(person, isSelf).map((action, index) => (
                  <Button
                    // By place, so that the focus stays on a button that turns into its opposite.
                    key={index}
                    variant="outline"
                    tone={action === 'disable' ? 'danger' : 'neutral'}
                    size="sm"
                    onClick={() => onAct(action, person)}
                  >
                    {words.actions[action]}
                  </Button>
                ))}
              </Flex>
            </details>
          </Box>
        );
      })}
    </Panel>
  );
}
