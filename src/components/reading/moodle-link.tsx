import { readingWords } from '../../messages/reading';
import { slotsOf } from '../../theme/classes';
import { LinkButton, type LinkButtonProps } from '../common/button';

type MoodleLinkProps = Pick<LinkButtonProps, 'to' | 'variant'> & { label: string };

/** For what can be done only on Moodle's own pages. */
export function MoodleLink({ label, variant = 'outline', to }: MoodleLinkProps) {
  return (
    <div className={slotsOf('readingSheet').moodleLink}>
      <LinkButton external to={to} variant={variant}>
        {label}
      </LinkButton>
      <p>{readingWords().signIn}</p>
    </div>
  );
}
