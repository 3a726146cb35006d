import { Box, Flex, Text } from '@chakra-ui/react';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Coverage, OutlineCourse, OutlineQuiz } from '#contract/scope';
import { coverageOf, namesNothing, quizzesOf, tickedQuizzes } from '../../domain/study/coverage';
import { studyWords } from '../../messages/study';
import { Button } from '../common/button';
import { CheckField } from '../common/check-field';
import { IconButton } from '../common/icon-button';
import { Name } from '../common/name';

interface Ticks {
  ticked: Set<string>;
  onTick: (quizzes: OutlineQuiz[], isOn: boolean) => void;
}

interface ScopePickerProps {
  outline: OutlineCourse[];
  coverage: Coverage;
  onChange: (coverage: Required<Coverage>) => void;
}

/** Courses that open into their sections and quizzes, each with its count of questions. */
export function ScopePicker({ outline, coverage, onChange }: ScopePickerProps) {
  const words = studyWords.scope;
  const ticked = new Set(tickedQuizzes(outline, coverage).map(({ _id }) => _id));
  const isEverything = namesNothing(coverage);

  function onTick(quizzes: OutlineQuiz[], isOn: boolean) {
    const wanted = new Set(ticked);
    for (const { _id } of quizzes) wanted[isOn ? 'add' : 'delete'](_id);
    onChange(coverageOf(outline, wanted));
  }

  return (
    <Box marginTop="-3" marginBottom="-2">
      <Flex align="center" justify="space-between" gap="3" minHeight="touch">
        <Text textStyle="note">{isEverything ? words.everything : words.ticked(ticked.size)}</Text>
        {!isEverything && (
          <Button variant="ghost" size="sm" onClick={() => onChange(coverageOf([], ticked))}>
            {words.clear}
          </Button>
        )}
      </Flex>
      <ul>
        {outline.map((course) => (
          <Course key={course._id} course={course} ticks={{ ticked, onTick }} />
        ))}
      </ul>
    </Box>
  );
}

function Course({ course, ticks }: { course: OutlineCourse; ticks: Ticks }) {
  const words = studyWords.scope;
  const quizzes = quizzesOf(course);
  const [isOpen, setOpen] = useState(stateOf(quizzes, ticks) === 'mixed');
  return (
    <Box as="li" borderTopWidth="1px">
      <Row name={course.name} weight="semibold" quizzes={quizzes} ticks={ticks}>
        <IconButton
          icon={isOpen ? ChevronUp : ChevronDown}
          tone="neutral"
          label={words.open(course.name)}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </Row>
      {isOpen && (
        <Box as="ul" paddingInlineStart="4" paddingInlineEnd="3" paddingBottom="2">
          {course.sections.map((section) => (
            <li key={section._id}>
              <Row
                name={section.name || words.otherQuizzes}
                weight="semibold"
                quizzes={section.quizzes}
                ticks={ticks}
                hasCount={false}
              />
              <Box as="ul" paddingInlineStart="4">
                {section.quizzes.map((quiz) => (
                  <li key={quiz._id}>
                    <Row name={quiz.name} quizzes={[quiz]} ticks={ticks} />
                  </li>
                ))}
              </Box>
            </li>
          ))}
        </Box>
      )}
    </Box>
  );
}

function stateOf(quizzes: OutlineQuiz[], { ticked }: Ticks) {
  const count = quizzes.filter(({ _id }) => ticked.has(_id)).length;
  return count === quizzes.length || (count > 0 && 'mixed');
}

interface RowProps {
  name: string;
  weight?: 'semibold';
  quizzes: OutlineQuiz[];
  ticks: Ticks;
  hasCount?: boolean;
  children?: ReactNode;
}

function Row({ name, weight, quizzes, ticks, hasCount = true, children }: RowProps) {
  const count = quizzes.reduce((sum, { questions }) => sum + questions, 0);
  const isAttempted = quizzes.some((quiz) => quiz.isAttempted);
  return (
    <Flex align="center" columnGap="2" css={{ '& > label': { flex: 1, minWidth: 0 } }}>
      <CheckField
        label={
          <Box as="span" paddingBlock="1" fontWeight={weight} overflowWrap="anywhere">
            <Name>{name}</Name>
          </Box>
        }
        checked={stateOf(quizzes, ticks)}
        onChange={(isOn) => ticks.onTick(quizzes, isOn)}
      />
      {hasCount && (
        <Text flexShrink={0} textStyle="finePrint">
          {isAttempted ? studyWords.questions(count) : studyWords.scope.notAttempted}
        </Text>
      )}
      {children}
    </Flex>
  );
}
