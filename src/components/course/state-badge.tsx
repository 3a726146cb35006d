import { Check, CircleSlash, PencilLine, TriangleAlert } from 'lucide-react';
import type { WorkStatus } from '#contract/standing';
import { standingWords } from '../../messages/standing';
import { classOf } from '../../theme/classes';

const LOOKS = {
  started: { tone: 'primary', icon: PencilLine },
  done: { tone: 'success', icon: Check },
  overdue: { tone: 'warning', icon: TriangleAlert },
  missed: { tone: 'neutral', icon: CircleSlash },
};

interface StateBadgeProps {
  status: Exclude<WorkStatus, 'todo'>;
  /** An assignment has words of its own, such as "Handed in". */
  isAssignment?: boolean;
}

export function StateBadge({ status, isAssignment = false }: StateBadgeProps) {
  const { states, assignmentStates } = standingWords();
  const { tone, icon: Icon } = LOOKS[status];
  return (
    <span className={classOf('badge')} data-tone={tone}>
      <Icon aria-hidden />
      {{ ...states, ...(isAssignment && assignmentStates) }[status]}
    </span>
  );
}
