import { chakra } from '@chakra-ui/react';
import { IconTile } from './icon-tile';

interface AvatarProps {
  /** The English name. Its initial is shown where there is no picture. */
  name: string;
  src?: string;
  /** A size token. */
  size?: string;
}

export function Avatar({ name, src, size = '10' }: AvatarProps) {
  const [initial = ''] = name.trim();
  return (
    <IconTile
      role="img"
      aria-label={name}
      title={name}
      boxSize={size}
      borderRadius="full"
      overflow="hidden"
      fontWeight="semibold"
    >
      {src ? (
        <chakra.img src={src} alt="" boxSize="full" objectFit="cover" />
      ) : (
        initial.toUpperCase()
      )}
    </IconTile>
  );
}
