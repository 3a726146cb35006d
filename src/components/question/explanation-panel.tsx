import { Sparkles } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { Spinner } from '../common/spinner';

const classes = slotsOf('explanation');

// If its code cannot be fetched, the words are still worth reading, and the review must not crash.
const Markdown = lazy(() => import('../rich-text/markdown').catch(() => ({ default: PlainText })));

function PlainText({ text }: { text: string }) {
  return (
    <p className={classes.plain} dir="auto">
      {text}
    </p>
  );
}

interface ExplanationPanelProps {
  /** Markdown, as far as it has arrived. */
  content: string;
  streaming?: boolean;
}

export function ExplanationPanel({ content, streaming = false }: ExplanationPanelProps) {
  const words = messages.question;
  return (
    <div className={classes.root}>
      <div className={classes.header}>
        <Sparkles size={16} aria-hidden />
        <h3 className={`${classOf('heading')} ${classes.title}`}>{words.explanation}</h3>
        {streaming && <Spinner type="dots" size="1.25rem" />}
      </div>
      <div aria-live="polite" aria-busy={streaming}>
        <Suspense fallback={<PlainText text={content || words.thinking} />}>
          <Markdown text={content || words.thinking} />
        </Suspense>
      </div>
      <p className={classes.notice}>{words.aiNotice}</p>
    </div>
  );
}
