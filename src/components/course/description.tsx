import { useEffect, useRef, useState } from 'react';
import { standingWords } from '../../messages/standing';
import { classOf, slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('description');

/** Course text that introduces something else. A long one shows its first lines, and a way to the rest. */
export function Description({ html, className }: { html: string; className?: string }) {
  const box = useRef<HTMLDivElement>(null);
  const [isLong, setLong] = useState(false);
  const [isOpen, setOpen] = useState(false);

  // Pictures and formulas arrive late, and the screen may turn.
  useEffect(() => {
    const element = box.current;
    if (isOpen || !element?.firstElementChild) return;
    const growth = new ResizeObserver(() =>
      setLong(element.scrollHeight > element.clientHeight + 2),
    );
    growth.observe(element.firstElementChild);
    return () => growth.disconnect();
  }, [isOpen]);

  return (
    <div className={classes.root} data-open={isOpen} data-cut={isLong && !isOpen}>
      {/* A keyboard must not land on a link that is cut off. */}
      <div ref={box} className={classes.box} onKeyUp={() => setOpen(true)}>
        <RichText html={html} className={className} />
      </div>
      {isLong && (
        <Button
          unstyled
          className={`${classOf('link')} ${classes.toggle}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? standingWords().showLess : standingWords().showMore}
        </Button>
      )}
    </div>
  );
}
