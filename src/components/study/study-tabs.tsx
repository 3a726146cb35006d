import { chakra, Flex } from '@chakra-ui/react';
import { studyWords } from '../../messages/study';
import { AppLink } from '../common/app-link';

const Tab = chakra(AppLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    minHeight: 'touch',
    marginBottom: '-1px',
    borderBottom: '2px solid transparent',
    color: 'fg.muted',
    fontSize: { base: 'sm', md: 'md' },
    fontWeight: 'medium',
    _hover: { color: 'fg' },
    '&[aria-current=page]': { borderColor: 'primary.solid', color: 'primary.fg' },
  },
});

interface StudyTabsProps {
  tabs: { label: string; to: string }[];
  currentPath: string;
}

export function StudyTabs({ tabs, currentPath }: StudyTabsProps) {
  return (
    <Flex
      as="nav"
      aria-label={studyWords.title}
      wrap="wrap"
      justify={{ base: 'space-between', md: 'flex-start' }}
      columnGap={{ base: '2', md: '7' }}
      borderBottomWidth="1px"
    >
      {tabs.map(({ label, to }) => (
        <Tab key={to} to={to} aria-current={to === currentPath ? 'page' : undefined}>
          {label}
        </Tab>
      ))}
    </Flex>
  );
}
