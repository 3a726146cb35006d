import type { AriaAttributes } from 'react';
import { valueIn } from '#contract/answers';
import type { Part } from '#contract/questions';
import type { PartMarks } from '../../../domain/part-marks';
import type { AnswerProps } from './answer-props';
import { Menu } from './menu';

interface PlacedMenuProps extends AriaAttributes {
  area: AnswerProps;
  part: Part;
  marks: PartMarks;
}

/** One row to match, or one missing word. */
export function PlacedMenu({ area, part, marks, ...aria }: PlacedMenuProps) {
  const { [part._id]: value = '', ...others } = valueIn('placed', area.answer);
  return (
    <Menu
      {...aria}
      question={area.question}
      part={part}
      value={value}
      verdict={marks[part._id]?.verdict}
      locked={area.locked}
      onPick={(id) => area.onChange({ placed: id ? { ...others, [part._id]: id } : others })}
    />
  );
}
