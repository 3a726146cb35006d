import { chakra, Text } from '@chakra-ui/react';
import type { CourseChoice } from '#contract/announcements';
import { peopleWords as words } from '../../../messages/admin/people';
import { CheckField } from '../../common/check-field';

interface CourseTicksProps {
  courses: CourseChoice[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** The courses that new students are enrolled in. */
export function CourseTicks({ courses, ticked, onChange }: CourseTicksProps) {
  return (
    <chakra.fieldset minWidth={0} overflowWrap="anywhere">
      <chakra.legend fontWeight="semibold">{words.courses}</chakra.legend>
      <Text textStyle="note">{courses.length > 0 ? words.coursesHint : words.noCourses}</Text>
      <chakra.div display="grid" gridTemplateColumns={{ md: '1fr 1fr' }} columnGap="4">
        {courses.map(({ _id, name }) => (
          <CheckField
            key={_id}
            label={name}
            checked={ticked.includes(_id)}
            onChange={(isOn) =>
              onChange(isOn ? [...ticked, _id] : ticked.filter((id) => id !== _id))
            }
          />
        ))}
      </chakra.div>
    </chakra.fieldset>
  );
}
