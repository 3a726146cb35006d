import { Highlighter } from 'lucide-react';
import { use, useMemo, useRef, useState } from 'react';
import type { Question } from '#contract/questions';
import { messages } from '../../../messages';
import { memo } from '../../../messages/memo';
import { slotsOf } from '../../../theme/classes';
import { Button } from '../../common/button';
import { HighlightingContext } from './highlighting-context';

const Icon = memo(function Icon() {
  return <Highlighter size={18} aria-hidden />;
});

/** A card's highlighter: the button for its title bar, and the layer that goes under its stem. */
export function useHighlighting(question: Question) {
  const highlighting = use(HighlightingContext);
  const card = useRef<HTMLElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const { _id: id } = question;
  // With its question, since one card may show several in turn.
  const [used, setUsed] = useState<{ id: string; isOn: boolean }>();
  const isKept = useMemo(() => highlighting?.isKept(id), [highlighting, id]);
  if (!highlighting || !question.text) return { card };

  const isOn = used?.id === id && used.isOn;
  const isNeeded = used?.id === id || question.highlights !== undefined || isKept;
  function finish() {
    setUsed({ id, isOn: false });
    button.current?.focus({ preventScroll: true });
  }

  return {
    card,
    button: (
      <Button
        ref={button}
        unstyled
        className={slotsOf('highlighter').toggle}
        data-highlighter
        title={messages.question.highlight}
        aria-label={messages.question.highlight}
        aria-pressed={isOn}
        // Whatever is selected in the stem must still be, to be highlighted.
        onMouseDown={(event) => {
          if (!getSelection()?.isCollapsed) event.preventDefault();
        }}
        onClick={() => setUsed({ id, isOn: !isOn })}
      >
        <Icon />
      </Button>
    ),
    layer: isNeeded && (
      <highlighting.Layer key={id} {...{ question, card, isOn }} onDone={finish} />
    ),
  };
}
