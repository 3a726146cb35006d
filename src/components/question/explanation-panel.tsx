import { RotateCcw, Sparkles, Square } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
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

export type ExplanationTopic = 'key' | 'mistake';
export type ExplanationState = 'writing' | 'slow' | 'complete' | 'stopped' | 'failed';

interface ExplanationPanelProps {
  topic?: ExplanationTopic;
  state?: ExplanationState;
  /** Markdown, as far as it has arrived. */
  content: string;
  /** What went wrong, in words. */
  failure?: string;
  onStop?: () => void;
  onRetry?: () => void;
}

export function ExplanationPanel(props: ExplanationPanelProps) {
  const { topic = 'key', state = 'complete', content, failure, onStop, onRetry } = props;
  const words = messages.question;
  const isWriting = state === 'writing' || state === 'slow';
  const text = content || (isWriting ? words.thinking : '');
  return (
    <div className={classes.root}>
      <div className={classes.header}>
        <Sparkles size={16} aria-hidden />
        <h3 className={`${classOf('heading')} ${classes.title}`}>{words.explanations[topic]}</h3>
        {isWriting && <Spinner type="dots" size="1.25rem" />}
        {state !== 'complete' && (
          <Button
            variant="ghost"
            size="sm"
            className={classes.action}
            // The second tap of a double tap on Stop would start it again.
            onClick={({ detail }) => detail < 2 && (isWriting ? onStop : onRetry)?.()}
          >
            {isWriting ? <Square aria-hidden /> : <RotateCcw aria-hidden />}
            {isWriting ? words.stopExplaining : words.explainAgain}
          </Button>
        )}
      </div>
      <div aria-live="polite" aria-busy={state === 'writing'} className={classes.body}>
        {text && (
          <Suspense fallback={<PlainText text={text} />}>
            <Markdown text={text} />
          </Suspense>
        )}
        {state === 'slow' && <Callout>{words.explanationSlow}</Callout>}
        {state === 'stopped' && <Callout>{words.explanationStopped}</Callout>}
      </div>
      {failure && <Callout kind="alert">{failure}</Callout>}
      {text && <p className={classes.notice}>{words.aiNotice}</p>}
    </div>
  );
}
