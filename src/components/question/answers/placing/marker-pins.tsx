import type { ComponentProps } from 'react';
import { isInside, middleOf, type Point, type Shape } from '#contract/kinds/zones';
import type { Question } from '#contract/questions';
import { statusOfVerdict } from '../../../../domain/answer-status';
import { letterOf, type Marker } from '../../../../domain/markers';
import { spreadPins, spreadTags, type Size } from '../../../../domain/pins';
import { messages } from '../../../../messages';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { nameOfChoice } from './board';
import { Leaders, Pin } from './pins';
import { scaled, type View } from './stage';

const classes = slotsOf('stage');
/** How far a head stands from its spot, so that the spot can be seen. */
const STEM = 26;

export const spotName = ([x, y]: Point, [width, height]: Size) =>
  answerWords().spot(Math.round((100 * x) / width), Math.round((100 * y) / height));

interface MarkerPinsProps extends View {
  question: Question;
  markers: Marker[];
  /** More for a marker's pin. `toSpot` leads from its head to its spot. */
  propsOf: (marker: Marker, toSpot: Point) => ComponentProps<'button'>;
}

/** The markers on a picture, and the zones that a review shows. */
export function MarkerPins({ question, markers, size, scale, propsOf }: MarkerPinsProps) {
  const words = answerWords();
  const zones = (question.isGraded ? question.key?.marked?.zones : undefined) ?? [];
  // A zone with its own marker in it has its letter already.
  const missed = zones.filter(
    (zone) =>
      !markers.some(({ choice, spot }) => choice === zone.choice && isInside(spot, zone.shape)),
  );
  const shown = scaled(size, scale);
  const middles = missed.map(({ shape }) => scaled(middleOf(shape), scale));
  const tags = spreadTags(middles, shown);
  const spots = markers.map(({ spot }) => scaled(spot, scale));
  const heads = spreadPins(
    spots.map(([x, y]) => [x, y < STEM * 1.5 ? y + STEM : y - STEM]),
    shown,
    tags,
  );
  const ends = [...heads, ...tags];
  const lines = [...spots, ...middles].map((spot, index): [Point, Point] => [
    ends[index] ?? spot,
    spot,
  ]);

  return (
    <>
      <Leaders lines={lines}>
        <g transform={`scale(${scale})`}>
          {zones.map(({ shape }, index) => (
            <Zone key={index} shape={shape} />
          ))}
        </g>
      </Leaders>
      {lines.map(([head, spot], index) => {
        const marker = markers[index];
        const choice = marker?.choice ?? missed[index - markers.length]?.choice ?? '';
        const name = nameOfChoice(question, choice);
        if (!marker) {
          return (
            <span
              key={index}
              className={classes.zoneTag}
              style={{ left: head[0], top: head[1] }}
              role="img"
              aria-label={words.zoneOf(name)}
            >
              {letterOf(question, choice)}
            </span>
          );
        }
        const label = words.holds(name, spotName(marker.spot, size));
        const status =
          marker.verdict && messages.question.statuses[statusOfVerdict[marker.verdict]];
        return (
          <Pin
            key={`${choice} ${marker.from}`}
            at={head}
            verdict={marker.verdict}
            aria-label={status ? messages.question.withStatus(label, status) : label}
            data-filled
            {...propsOf(marker, [spot[0] - head[0], spot[1] - head[1]])}
          >
            {letterOf(question, choice)}
          </Pin>
        );
      })}
    </>
  );
}

function Zone({ shape }: { shape: Shape }) {
  if ('corners' in shape) return <polygon data-zone points={shape.corners.join(' ')} />;
  return <circle data-zone cx={shape.centre[0]} cy={shape.centre[1]} r={shape.radius} />;
}
