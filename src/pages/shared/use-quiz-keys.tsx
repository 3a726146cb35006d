import { Keyboard } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { CARD, findCurrentCard } from '../../effects/scroll/in-view';
import { bringIntoView } from '../../effects/scroll/jump';
import { readStored, writeStored } from '../../storage/device';
import { KeysSheet } from '../../components/attempt/keys-sheet';
import { Button } from '../../components/common/button';
import { messages } from '../../messages';

const QUIZ_KEYS = 'quizKeys';
const TAKES_KEYS =
  'input:not([type=radio], [type=checkbox]), textarea, select, [role=textbox], [role=dialog]';

interface QuizKeyOptions {
  /** For a page that shows one question at a time. Otherwise moving goes from card to card. */
  onMove?: (step: 1 | -1) => void;
  /** For a page that has a navigator. */
  onNavigate?: () => void;
}

/**
 * Keys for choosing, striking out, moving and flagging. They press the current card's own controls,
 * so they can do nothing that a finger could not. Draw the returned sheet, and its button.
 */
export function useQuizKeys({ onMove, onNavigate }: QuizKeyOptions = {}) {
  const [isOpen, setOpen] = useState(false);
  const [isEnabled, setEnabled] = useState(() => readStored(QUIZ_KEYS).enabled !== false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = isNavigatorKey(event, isEnabled)
      ? onNavigate
      : isEnabled && actionFor(event, onMove, () => setOpen(true));
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  function enable(enabled: boolean) {
    setEnabled(enabled);
    writeStored(QUIZ_KEYS, { enabled });
  }

  return {
    sheet: (
      <KeysSheet
        open={isOpen}
        enabled={isEnabled}
        hasNavigator={onNavigate !== undefined}
        onEnable={enable}
        onClose={() => setOpen(false)}
      />
    ),
    button: (
      <Button variant="ghost" tone="neutral" size="sm" onClick={() => setOpen(true)}>
        <Keyboard aria-hidden />
        {messages.keys.title}
      </Button>
    ),
  };
}

/** With Alt it also works while typing, and with the single keys switched off. */
function isNavigatorKey(event: KeyboardEvent, takesSingleKeys: boolean): boolean {
  const { code, altKey, ctrlKey, metaKey, target } = event;
  if (code !== 'KeyN' || ctrlKey || metaKey || (!altKey && !takesSingleKeys)) return false;
  return !(target instanceof Element && target.closest(altKey ? '[role=dialog]' : TAKES_KEYS));
}

/** By the key's place, not its letter, so that an Arabic layout works too. */
function actionFor(event: KeyboardEvent, onMove: QuizKeyOptions['onMove'], help: () => void) {
  const { code, key, shiftKey, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (target instanceof Element && target.closest(TAKES_KEYS)) return null;
  if (key === '?' || key === '؟') return help;
  const step = code === 'KeyJ' ? 1 : -1;
  const isMove = code === 'KeyJ' || code === 'KeyK';
  if (isMove && !onMove) return () => moveBetweenCards(step);
  // A held key may only scroll. A page's own move can pass over a question for good.
  if (event.repeat) return null;
  if (isMove) return () => onMove?.(step);
  if (code === 'KeyH') return () => press(findCurrentCard(), '[data-highlighter]');
  if (code === 'KeyF') return () => press(findCurrentCard(), '[data-reaction=flag]');

  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  if (!digit) return null;
  return () => {
    const row = findCurrentCard()?.querySelectorAll('[data-choice]')[Number(digit) - 1];
    press(row, shiftKey ? '[data-strike]' : 'input');
  };
}

function press(within: Element | undefined, selector: string): void {
  const control = within?.querySelector<HTMLElement>(selector);
  control?.focus({ preventScroll: true });
  control?.click();
}

function moveBetweenCards(step: 1 | -1): void {
  const cards = [...document.querySelectorAll<HTMLElement>(CARD)];
  const current = findCurrentCard();
  bringIntoView(cards[current ? cards.indexOf(current) + step : 0]);
}
