import type { ReactNode } from 'react';
import type { Side } from '../../domain/outbox';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('conflict');

interface ConflictPanelProps {
  /** Each side's answer, as HTML. */
  answers: Record<Side, string>;
  /** Shown in place of those, for answers that words cannot describe. */
  previews?: Record<Side, ReactNode>;
  onKeep: (side: Side) => void;
}

/** Two devices gave different answers. The student sees both and chooses. */
export function ConflictPanel({ answers, previews, onKeep }: ConflictPanelProps) {
  const words = messages.attempt;
  const lines = markDifferences(answers);
  return (
    <Callout kind="alert" title={words.conflict}>
      {lines !== answers && <p className={classes.label}>{messages.question.differences}</p>}
      <div className={classes.sides}>
        {(['mine', 'theirs'] as const).map((side) => (
          <div key={side} className={classes.side}>
            <p className={classes.label}>{words.conflictSides[side]}</p>
            <div className={classes.answer}>
              {previews?.[side] ?? <RichText html={lines[side] || words.blank} />}
            </div>
            <Button
              variant="outline"
              size="sm"
              className={classes.keep}
              onClick={() => onKeep(side)}
            >
              {words.keep[side]}
            </Button>
          </div>
        ))}
      </div>
    </Callout>
  );
}

/** Where both answers are numbered lines, marks the lines that differ. */
function markDifferences(answers: Record<Side, string>): Record<Side, string> {
  if (![answers.mine, answers.theirs].every((html) => html.startsWith('<ol>'))) return answers;
  const linesOf = (html: string) => {
    const list = new DOMParser().parseFromString(html, 'text/html').querySelector('ol');
    return [...(list?.children ?? [])].map(({ innerHTML }) => innerHTML);
  };
  const [mine, theirs] = [linesOf(answers.mine), linesOf(answers.theirs)];
  const listOf = (lines: string[], others: string[]) => {
    const marked = lines.map((line, at) => (line === others[at] ? line : `<mark>${line}</mark>`));
    return `<ol>${marked.map((line) => `<li>${line}</li>`).join('')}</ol>`;
  };
  return { mine: listOf(mine, theirs), theirs: listOf(theirs, mine) };
}
