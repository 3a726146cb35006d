import { choicesInOrder } from '#contract/choice-labels';
import type { Question } from '#contract/questions';
import { letterOf, type Marker } from '../../../../domain/markers';
import type { PartMarks } from '../../../../domain/part-marks';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { RichText } from '../../../rich-text/rich-text';
import { PartNote, toneOfPart, VerdictIcon } from '../part-marks';

const classes = slotsOf('tile');

interface MarkerListProps {
  question: Question;
  markers: Marker[];
  marks: PartMarks;
}

/** Says what each letter stands for, and how its markers did, once they can no longer be moved. */
export function MarkerList({ question, markers, marks }: MarkerListProps) {
  return (
    <ul className={slotsOf('board').legend}>
      {choicesInOrder(question).map(({ _id, displayLabel }) => {
        const verdicts = markers.flatMap(({ choice, verdict }) =>
          choice === _id ? [verdict] : [],
        );
        const isPlaced = verdicts.length > 0;
        const overall = new Set(verdicts).size > 1 ? 'partial' : verdicts[0];
        return (
          <li key={_id}>
            <div
              className={classes.root}
              data-kind="slot"
              data-filled={isPlaced}
              data-tone={toneOfPart(isPlaced ? overall : marks[_id]?.verdict)}
            >
              <span className={classes.badge}>{letterOf(question, _id)}</span>
              <span className={classes.face}>
                <RichText html={displayLabel} />
              </span>
              {verdicts.map((verdict, index) => (
                <VerdictIcon key={index} verdict={verdict} />
              ))}
              {!isPlaced && <small className={classes.count}>{answerWords().notPlaced}</small>}
            </div>
            <PartNote mark={marks[_id]} />
          </li>
        );
      })}
    </ul>
  );
}
