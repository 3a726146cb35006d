import { ArrowLeft, ArrowRight } from 'lucide-react';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { LinkButton } from '../common/button';

interface PeriodLinksProps {
  earlier: string;
  /** Left out where the agenda starts today already. */
  today?: string;
  later: string;
}

export function PeriodLinks({ earlier, today, later }: PeriodLinksProps) {
  const words = homeWords().agenda;
  return (
    <nav aria-label={words.periods} className={slotsOf('homeLayout').periods}>
      <LinkButton to={earlier} variant="outline" size="sm">
        <ArrowLeft aria-hidden />
        {words.earlier}
      </LinkButton>
      {today && (
        <LinkButton to={today} variant="subtle" size="sm">
          {words.today}
        </LinkButton>
      )}
      <LinkButton to={later} variant="outline" size="sm">
        {words.later}
        <ArrowRight aria-hidden />
      </LinkButton>
    </nav>
  );
}
