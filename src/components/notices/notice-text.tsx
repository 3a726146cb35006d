import { useState } from 'react';
import { noticeWords } from '../../messages/notices';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('noticeCard');

/** Punctuation at its end belongs to the sentence. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]،؛؟])/;
const SHORT = { characters: 300, lines: 6 };

/** Plain text whose web addresses are links. A long one is folded until it is asked for. */
export function NoticeText({ children: text }: { children: string }) {
  const [isOpen, setOpen] = useState(false);
  const isLong = text.length > SHORT.characters || text.split('\n').length > SHORT.lines;
  const words = noticeWords();
  return (
    <div>
      <p className={classes.text} dir="auto" data-folded={isLong && !isOpen}>
        {text.split(WEB_ADDRESS).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <a key={index} href={part} dir="ltr" target="_blank" rel="noopener noreferrer">
              {part}
            </a>
          ),
        )}
      </p>
      {isLong && (
        <Button
          className={classes.toggle}
          variant="ghost"
          size="sm"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? words.showLess : words.showAll}
        </Button>
      )}
    </div>
  );
}
