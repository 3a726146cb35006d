import { Button } from '../../components/common/button';
import { Spinner } from '../../components/common/spinner';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';

/** In place of a section's content, while it loads or if it cannot. */
export function SectionStatus({
  failure,
  onRetry,
}: {
  failure: string | false;
  onRetry: () => void;
}) {
  if (!failure) return <Spinner type="dots" size="1.25rem" />;
  return (
    <p className={slotsOf('text').note}>
      {failure}{' '}
      <Button size="sm" variant="subtle" onClick={onRetry}>
        {profileWords().retry}
      </Button>
    </p>
  );
}
