import { useEffect, useEffectEvent, useState } from 'react';
import type { HighlightChange } from '#contract/annotations';
import { withChange } from '#contract/highlights';
import { annotationWords } from '../../../messages/annotations';
import { slotsOf } from '../../../theme/classes';
import { Button } from '../../common/button';
import { SaveIndicator } from '../save-indicator';
import { followGestures } from './follow-gestures';
import type { HighlightLayerProps } from './highlighting-context';
import { paint, selectedWords, wordsOf, type Word } from './stem-words';

const classes = slotsOf('highlighter');

interface HighlighterProps extends HighlightLayerProps {
  /** The keys of the highlighted words. */
  lit: string[];
  isOnDeviceOnly?: boolean;
  onChange: (change: HighlightChange) => void;
}

function toChange(words: Word[], isLit: boolean): HighlightChange {
  const keys = words.map(({ key }) => key);
  return isLit ? { add: keys, remove: [] } : { add: [], remove: keys };
}

/** A stem with gaps is drawn by its answer area, whose code may come later. */
function useStem(card: HighlightLayerProps['card']): HTMLElement | null {
  const [stem, setStem] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const element = card.current;
    if (!element) return;
    const find = () => setStem(element.querySelector<HTMLElement>(`.${slotsOf('answer').stem}`));
    const observer = new MutationObserver(find);
    observer.observe(element, { childList: true, subtree: true });
    find();
    return () => observer.disconnect();
  }, [card]);
  return stem;
}

/** Paints a student's highlights on a card's stem, and while it is on, lets them be changed. */
export function Highlighter(props: HighlighterProps) {
  const { question, card, lit, isOn, isOnDeviceOnly = false, onChange, onDone } = props;
  const { displayText } = question;
  const stem = useStem(card);

  const isLit = useEffectEvent(({ key }: Word) => lit.includes(key));
  const commit = useEffectEvent((words: Word[], lights: boolean) =>
    onChange(toChange(words, lights)),
  );
  const preview = useEffectEvent((words: Word[], lights: boolean) => {
    if (stem) paint(wordsOf(stem), new Set(withChange(lit, toChange(words, lights))), isOn);
  });
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    if (!stem || !isOn) return;
    const selected = selectedWords(stem);
    if (selected.length > 0) commit(selected, true);
    const stop = new AbortController();
    preview([], true);
    followGestures(stem, wordsOf(stem), { isLit, preview, commit, finish }, stop.signal);
    stem.toggleAttribute('data-highlighting', true);
    return () => {
      stop.abort();
      stem.toggleAttribute('data-highlighting', false);
    };
  }, [stem, isOn, displayText]);

  useEffect(() => {
    if (stem) paint(wordsOf(stem), new Set(lit), isOn);
  }, [stem, lit, isOn, displayText]);

  // The next question on this card may have the very same stem.
  useEffect(
    () => () => {
      if (stem?.isConnected) paint(wordsOf(stem), new Set(), false);
    },
    [stem],
  );

  if (!isOn) return null;
  const words = annotationWords().highlighting;
  return (
    <div role="group" aria-label={words.title} className={classes.bar}>
      <p className={classes.how}>
        {words.how} <span>{words.keys}</span>
      </p>
      <div className={classes.actions}>
        {isOnDeviceOnly && <SaveIndicator state="deviceOnly" />}
        <Button
          variant="ghost"
          tone="neutral"
          size="sm"
          aria-disabled={lit.length === 0}
          onClick={() => lit.length > 0 && onChange({ add: [], remove: lit })}
        >
          {words.clear}
        </Button>
        <Button variant="subtle" size="sm" onClick={onDone}>
          {words.done}
        </Button>
      </div>
    </div>
  );
}
