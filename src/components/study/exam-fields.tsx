import { Grid } from '@chakra-ui/react';
import { MAX_PLAN_DAYS, MAX_PLAN_NAME_LENGTH } from '#contract/plan-rules';
import type { AgendaItem } from '#contract/week';
import { startOfDay, writeDay } from '../../domain/days';
import { isExamDate, withExam, type PlanFields } from '../../domain/study/plan-form';
import { formatDate } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { TextField } from '../common/text-field';
import { Select } from './select';

interface ExamFieldsProps {
  fields: PlanFields;
  /** The agenda's dates that are offered. */
  exams: AgendaItem[];
  now: number;
  /** Saving has been tried, so what is missing is pointed out. */
  isChecked: boolean;
  onChange: (fields: PlanFields) => void;
}

/** An exam's name and date, typed or taken from the agenda. */
export function ExamFields({ fields, exams, now, isChecked, onChange }: ExamFieldsProps) {
  const words = studyWords.planForm;
  const { name, date } = fields;
  const taken = exams.find((exam) => exam.name === name && writeDay(exam.at) === date);
  const options = exams.map(
    ({ _id, at, name, kind }) => [_id, words.agendaItem(formatDate(at), name, kind)] as const,
  );
  const isDateWrong = (isChecked || date !== '') && !isExamDate(date, now);

  function take(id: string) {
    const exam = exams.find(({ _id }) => _id === id);
    if (exam) onChange(withExam(fields, exam, taken));
  }

  return (
    <Grid templateColumns={{ base: '1fr', md: '3fr 2fr' }} alignItems="start" gap="3">
      {exams.length > 0 && (
        <Select
          gridColumn="1 / -1"
          label={words.agenda}
          options={[['', words.agenda], ...options]}
          value={taken?._id ?? ''}
          onChange={take}
        />
      )}
      <TextField
        label={words.name}
        error={isChecked && !name.trim() ? words.nameMissing : undefined}
        dir="auto"
        maxLength={MAX_PLAN_NAME_LENGTH}
        value={name}
        onChange={(value) => onChange({ ...fields, name: value })}
      />
      <TextField
        label={words.date}
        error={isDateWrong ? words.dateRule : undefined}
        type="date"
        min={writeDay(startOfDay(now, 1))}
        max={writeDay(startOfDay(now, MAX_PLAN_DAYS))}
        value={date}
        onChange={(value) => onChange({ ...fields, date: value })}
      />
    </Grid>
  );
}
