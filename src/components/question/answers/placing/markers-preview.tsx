import { valueIn } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import { letterOf, markersOf, type Marker } from '../../../../domain/markers';
import { answerWords } from '../../../../messages/answers';
import { RichText } from '../../../rich-text/rich-text';
import type { PreviewProps } from '../answer-props';
import { MarkerPins } from './marker-pins';
import { Stage } from './stage';

/** One answer's markers on the picture. Those that the other answer lacks are filled in. */
export function MarkersPreview({ question, answer, other }: PreviewProps) {
  const markers = markersOf({ ...question, isGraded: false }, answer);
  const [own, others] = [valueIn('marked', answer), valueIn('marked', other)];
  const isShared = ({ choice, spot }: Marker) =>
    others[choice]?.some((point) => point.join() === spot.join());
  const lines = choicesInOrder(question).flatMap(({ _id, displayLabel }) => {
    if (!own[_id] && !others[_id]) return [];
    const line = `<b>${letterOf(question, _id)}</b> ${displayLabel}`;
    if (!own[_id]) return `<div><mark>${line} (${answerWords().notPlaced})</mark></div>`;
    const differs = own[_id].join() !== others[_id]?.join();
    return `<div>${differs ? `<mark>${line}</mark>` : line}</div>`;
  });

  return (
    <>
      <Stage html={question.displayPicture}>
        {(view) => (
          <MarkerPins
            {...view}
            question={{ ...question, isGraded: false }}
            markers={markers}
            propsOf={(marker) => ({ disabled: true, 'data-filled': !isShared(marker) })}
          />
        )}
      </Stage>
      <RichText html={lines.join('')} />
    </>
  );
}
