import type { PartialReview } from '#contract/attempts';
import { messages } from '../../messages';
import { LinkButton } from '../common/button';
import { Callout } from '../common/callout';

export function PartialReviewNote({ missing, link }: PartialReview) {
  const words = messages.attempt.paging;
  return (
    <Callout title={words.partialTitle}>
      <p>{words.partialText(missing)}</p>
      <LinkButton to={link} external variant="outline" size="sm">
        {words.wholeReview}
      </LinkButton>
    </Callout>
  );
}
