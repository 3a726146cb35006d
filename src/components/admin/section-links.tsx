import { Box, chakra, Flex, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { adminWords } from '../../messages/admin/frame';
import { AppLink } from '../common/app-link';

const SectionLink = chakra(AppLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2',
    minHeight: 'touch',
    paddingInline: { base: '2.5', sm: '3.5' },
    borderRadius: 'md',
    color: 'fg.muted',
    fontSize: 'sm',
    fontWeight: 'medium',
    '&:not([aria-current])': { _hover: { background: 'bg.muted', color: 'fg' } },
    '&[aria-current=page]': { background: 'primary.solid', color: 'primary.contrast' },
  },
});

interface SectionLinksProps {
  links: { label: string; to: string; icon: LucideIcon }[];
  /** The address of the section that is open. */
  current: string;
}

/** The administration's sections. They wrap on a phone, so that none is out of sight. */
export function SectionLinks({ links, current }: SectionLinksProps) {
  const titleId = useId();
  return (
    <Box as="nav" aria-labelledby={titleId} paddingBottom="3" borderBottomWidth="1px">
      <Text id={titleId} marginBottom="2" color="primary.fg" fontSize="sm" fontWeight="semibold">
        {adminWords.title}
      </Text>
      <Flex wrap="wrap" columnGap={{ sm: '1' }}>
        {links.map(({ label, to, icon: Icon }) => (
          <SectionLink key={to} to={to} aria-current={to === current ? 'page' : undefined}>
            <Box asChild hideBelow="lg">
              <Icon size={18} aria-hidden />
            </Box>
            {label}
          </SectionLink>
        ))}
      </Flex>
    </Box>
  );
}
