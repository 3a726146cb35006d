import { CircleCheckBig, Footprints, Gauge } from 'lucide-react';
import type { FollowedRule } from '#contract/quizzes';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('followedRules');

const icons = { sequential: Footprints, immediateFeedback: CircleCheckBig, certainty: Gauge };

/** How this quiz differs from one that is answered freely and marked at the end. */
export function FollowedRules({ rules }: { rules: FollowedRule[] }) {
  // A newer server may name a rule that this app has no words for.
  const known = rules.filter((rule) => rule in icons);
  if (known.length === 0) return null;
  return (
    <ul className={classes.list}>
      {known.map((rule) => {
        const Icon = icons[rule];
        const { title, text } = messages.quiz.followedRules[rule];
        return (
          <li key={rule} className={classes.rule}>
            <span className={classes.icon}>
              <Icon aria-hidden />
            </span>
            <div>
              <p className={slotsOf('text').strong}>{title}</p>
              <p className={slotsOf('text').note}>{text}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
