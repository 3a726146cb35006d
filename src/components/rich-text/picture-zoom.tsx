import { use, useEffect, useState } from 'react';
import { messages } from '../../messages';
import { courseTextWords } from '../../messages/course-text';
import { slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';
import { CourseFilesContext } from './course-files';
import type { Zoomed } from './pictures';

const classes = slotsOf('pictureZoom');

interface PictureZoomProps extends Zoomed {
  onClose: () => void;
}

/** A picture as large as the screen, and larger still to pan over. */
export function PictureZoom({ src, description, whole, onClose }: PictureZoomProps) {
  const [isCloseUp, setCloseUp] = useState(false);
  const toggle = () => setCloseUp(!isCloseUp);
  const { loadPicture } = use(CourseFilesContext);
  /** The whole picture once it has come, and null if it could not. */
  const [sharper, setSharper] = useState<string | null>();
  useEffect(() => {
    if (whole) loadPicture(whole, true).then(setSharper, () => setSharper(null));
  }, [whole, loadPicture]);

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
          src={sharper ?? src}
          alt={description}
          onClick={toggle}
        />
      </div>
      {whole && (
        <p role="status" className={classes.status}>
          {sharper === undefined && courseTextWords().wholePictureLoading}
          {sharper === null && courseTextWords().wholePictureFailed}
        </p>
      )}
    </AppDialog>
  );
}
