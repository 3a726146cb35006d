import { Box, chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { messages } from '../../messages';
import { AppDialog } from '../common/app-dialog';

const CLOSE_UP = '250%';

interface PictureZoomProps {
  src: string;
  description: string;
  onClose: () => void;
}

/** A picture as large as the screen, and larger still to pan over. */
export function PictureZoom({ src, description, onClose }: PictureZoomProps) {
  const [isCloseUp, setCloseUp] = useState(false);
  const toggle = () => setCloseUp(!isCloseUp);
  return (
    <AppDialog
      open
      size="full"
      title={messages.picture}
      confirmLabel={isCloseUp ? messages.zoomOut : messages.zoomIn}
      cancelLabel={messages.close}
      onConfirm={toggle}
      onCancel={onClose}
    >
      <Box
        role="group"
        aria-label={messages.picture}
        tabIndex={0}
        dir="ltr"
        flex="1"
        minHeight={0}
        overflow="auto"
        borderRadius="md"
        bg="bg.picture"
      >
        <chakra.img
          src={src}
          alt={description}
          maxWidth="none"
          objectFit="contain"
          {...(isCloseUp
            ? { width: CLOSE_UP, minHeight: 'full', cursor: 'zoom-out' }
            : { boxSize: 'full', cursor: 'zoom-in' })}
          onClick={toggle}
        />
      </Box>
    </AppDialog>
  );
}
