import { ZoomIn } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { PictureZoom } from './picture-zoom';
import { toZoomed, type Zoomed } from './pictures';

const classes = slotsOf('zoomButtons');

interface ZoomButtonsProps {
  /** Course HTML that is drawn beside these buttons, under the same parent. */
  html: string;
  className?: string;
}

/** For pictures on which a tap is an answer: a button for each, which only enlarges it. */
export function ZoomButtons(props: ZoomButtonsProps) {
  return props.html.includes('<img') && <Buttons {...props} />;
}

function Buttons({ html, className = '' }: ZoomButtonsProps) {
  const [zoomed, setZoomed] = useState<Zoomed | null>(null);

  function zoom({ currentTarget }: MouseEvent, index: number) {
    const picture = currentTarget.parentElement?.parentElement?.querySelectorAll('img')[index];
    if (picture?.src) setZoomed(toZoomed(picture));
  }

  return (
    <div className={`${classes.root} ${className}`} data-zoom>
      {describePictures(html).map((description, index) => (
        <Button
          key={index}
          unstyled
          className={classes.button}
          aria-label={messages.enlarge(description)}
          onClick={(event) => zoom(event, index)}
        >
          <ZoomIn size={18} aria-hidden />
        </Button>
      ))}
      {zoomed && <PictureZoom {...zoomed} onClose={() => setZoomed(null)} />}
    </div>
  );
}

export function describePictures(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return [...body.querySelectorAll('img')].map(({ alt }) => alt || messages.picture);
}
