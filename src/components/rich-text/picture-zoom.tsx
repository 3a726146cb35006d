import { useState } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';

const classes = slotsOf('pictureZoom');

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
      <div
        role="group"
        className={classes.frame}
        aria-label={messages.picture}
        tabIndex={0}
        dir="ltr"
      >
        <img
          className={classes.picture}
          data-close-up={isCloseUp}
          src={src}
          alt={description}
          onClick={toggle}
        />
      </div>
    </AppDialog>
  );
}
