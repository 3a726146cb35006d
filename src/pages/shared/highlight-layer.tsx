import { useMemo } from 'react';
import { Highlighter } from '../../components/question/highlighting/highlighter';
import type { HighlightLayerProps } from '../../components/question/highlighting/highlighting-context';
import { shownHighlights } from '../../domain/annotations';
import { useAnnotations } from '../../hooks/use-annotations';

export function HighlightLayer(props: HighlightLayerProps) {
  const { _id: questionId, highlights } = props.question;
  const { sync, kept, isStalled } = useAnnotations(questionId);
  return (
    <Highlighter
      {...props}
      lit={useMemo(() => shownHighlights(highlights, kept), [highlights, kept])}
      isOnDeviceOnly={isStalled && kept?.unsentHighlights !== undefined}
      onChange={(change) => sync.send({ type: 'highlights.changed', questionId, change })}
    />
  );
}
