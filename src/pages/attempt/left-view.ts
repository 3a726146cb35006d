import { choicesInOrder } from '#contract/choice-labels';
import type { AttemptEntry } from '#contract/attempts';
import { mergeAnswer, type CachedAttempt } from '../../domain/attempt';
import { timeLeft } from '../../domain/countdown';
import { recordChange, slotKey } from '../../domain/outbox';
import { questionAnchor } from '../../domain/paths';
import { describeChange } from '../../domain/submission';
import type { Answers } from '../../machines/answer-sync.machine';
import { removeLeftView, writeLeftView, type LeftCard } from '../../storage/left-view';
import { unsentPrefix } from '../../storage/unsent-answers';
import { slotsOf } from '../../theme/classes';
import { listen } from '../../effects/listen';
import { CARD, findInView } from '../../effects/scroll/in-view';
import { newWriteId } from '../../effects/submit';

const MAX_AGE_MS = 24 * 3_600_000;
const classes = slotsOf('questionCard');

interface Shown {
  userId: string;
  attempt: CachedAttempt;
  answers: Answers;
}

/**
 * A phone discards only a hidden tab. So whenever this one is hidden, the questions on screen are
 * stored, for `src/boot` to draw before the app has started.
 */
export function keepLeftView(read: () => Shown | undefined): () => void {
  function keep(): void {
    removeLeftView();
    const shown = read();
    if (!shown || document.querySelector('[role=dialog]:not([hidden])')) return;
    const cards = findInView(CARD).map((card) => describeCard(card, shown));
    if (!cards.every((card) => card !== undefined)) return;
    const until = Date.now() + Math.min(timeLeft(shown.attempt, Date.now()), MAX_AGE_MS);
    writeLeftView(shown.userId, until, cards);
  }
  const follow = () => (document.hidden ? keep() : removeLeftView());
  document.addEventListener('visibilitychange', follow);
  const stop = listen('pagehide', keep);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    stop();
  };
}

/** Only a plain pick can be kept without the app. Formulas need a stylesheet of their own. */
function isPlainPick(card: HTMLElement, { question, behaviour }: AttemptEntry): boolean {
  const picks = card.querySelectorAll('[data-choice] [type=radio]:enabled').length;
  return (
    !behaviour && picks > 0 && picks === question.choices.length && !card.querySelector('.katex')
  );
}

function describeCard(card: HTMLElement, shown: Shown): LeftCard | undefined {
  const { userId, attempt, answers } = shown;
  const entry = attempt.data.find(({ slot }) => questionAnchor(slot) === card.id);
  if (!entry || !isPlainPick(card, entry)) return undefined;
  const key = slotKey({ attemptId: attempt._id, slot: entry.slot });
  if (answers.outbox[key]?.conflict) return undefined;

  const seen = mergeAnswer(entry, answers.confirmed[key]);
  const picks = choicesInOrder(entry.question).flatMap(({ _id }) => {
    const change = describeChange(attempt, seen, { chosen: _id }, newWriteId());
    const unsent = recordChange(answers.outbox, change)[key];
    return unsent ? { key: unsentPrefix(userId) + key, unsent } : [];
  });
  const { top, left, width, height } = card.getBoundingClientRect();
  return { id: card.id, html: copyOf(card), box: { top, left, width, height }, picks };
}

/** Without what only the app can keep true, such as "Answer saved". */
function copyOf(card: HTMLElement): string {
  const copy = card.cloneNode(true) as HTMLElement;
  copy.removeAttribute('id');
  copy.removeAttribute('data-scroll-anchor');
  const extras = `.${classes.titleBar} > :not(h2, button), .${classes.body} ~ *`;
  for (const extra of copy.querySelectorAll(extras)) extra.remove();
  return copy.outerHTML;
}
