import { Flex, Stack, Text } from '@chakra-ui/react';
import { useState } from 'react';
import type { QuestionResult, StudentResult } from '#contract/grading';
import { matchesSearch, searchableText } from '#contract/search';
import { QuestionResultCard } from '../../../components/admin/grading/question-result';
import { StudentTable } from '../../../components/admin/grading/student-table';
import { Button } from '../../../components/common/button';
import { TextField } from '../../../components/common/text-field';
import { Select } from '../../../components/study/select';
import { questionOrders } from '../../../domain/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { useView } from './use-grading';

const QUESTIONS_AT_ONCE = 50;
const ORDERS = ['file', 'hardest', 'doubtful'] as const;

export function QuestionResults({
  quiz,
  questions,
}: {
  quiz: string;
  questions: QuestionResult[];
}) {
  const words = gradingWords.results;
  const [order, setOrder] = useView('order', [...ORDERS]);
  const [shown, setShown] = useState(QUESTIONS_AT_ONCE);
  const rank: (result: QuestionResult) => number = questionOrders[order];
  const listed = questions.toSorted((a, b) => rank(a) - rank(b)).slice(0, shown);
  return (
    <Stack gap="3">
      <Flex align="center" wrap="wrap" gap="3">
        <Text flex="9 1 16rem" textStyle="note">
          {words.firstAttempts}
        </Text>
        <Select
          flex="1 1 16rem"
          label={words.order}
          options={ORDERS.map((value) => [value, words.orders[value]])}
          value={order}
          onChange={setOrder}
        />
      </Flex>
      {listed.map((result) => (
        <QuestionResultCard key={result.question._id} quiz={quiz} result={result} />
      ))}
      {questions.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown + QUESTIONS_AT_ONCE)}>
          {gradingWords.more(Math.min(QUESTIONS_AT_ONCE, questions.length - shown))}
        </Button>
      )}
    </Stack>
  );
}

const shownGrade = (grade: number | null) => (grade === null ? '–' : formatGrade(grade));

export function StudentResults({ students }: { students: StudentResult[] }) {
  const words = gradingWords.results;
  const [search, setSearch] = useState('');
  const matches = matchesSearch(search);
  const rows = students
    .filter(({ name, username }) => matches(searchableText(`${name} ${username}`)))
    .sort((a, b) => (b.grade ?? -1) - (a.grade ?? -1));
  return (
    <Stack gap="3">
      <TextField
        label={words.search}
        type="search"
        dir="auto"
        value={search}
        onChange={setSearch}
      />
      {rows.length === 0 ? (
        <Text color="fg.muted">{words.noMatch}</Text>
      ) : (
        <StudentTable
          label={words.views.students}
          rows={rows}
          note={({ essaysWaiting }) =>
            essaysWaiting > 0 && gradingWords.essays.waiting(essaysWaiting)
          }
          columns={[
            { heading: words.grade, cell: ({ grade }) => shownGrade(grade) },
            { heading: words.firstGrade, cell: ({ firstGrade }) => shownGrade(firstGrade) },
            { heading: words.attempts, cell: ({ attempts }) => attempts },
          ]}
        />
      )}
    </Stack>
  );
}
