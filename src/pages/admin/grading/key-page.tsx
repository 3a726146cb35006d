import { Stack, Text } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { MAX_COMMENT_LENGTH } from '#contract/constants';
import type { KeyCorrection, KeyedQuestion } from '#contract/grading';
import type { Report } from '#contract/reports';
import { KeyEditor } from '../../../components/admin/grading/key-editor';
import { LabelledText } from '../../../components/admin/grading/labelled-text';
import { ReasonList } from '../../../components/admin/grading/reason-list';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { CheckField } from '../../../components/common/check-field';
import { FormField, Textarea } from '../../../components/common/form-field';
import { PageTitle, PageTitleSkeleton } from '../../../components/common/page-title';
import { Panel } from '../../../components/common/panel';
import { submitWith } from '../../../components/common/submit-with';
import { RichText } from '../../../components/rich-text/rich-text';
import { gradingPaths, isPresentKey, tidyKey } from '../../../domain/admin/grading';
import { adminPaths } from '../../../domain/admin/paths';
import { toFailure } from '../../../domain/failure';
import { refreshGrading } from '../../../effects/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { LoadFailure } from '../../shared/load-failure';
import { useGrading, whyNotSaved } from './use-grading';

export function KeyPage() {
  const { id = '', question: questionId = '' } = useParams();
  const { grading } = useGrading();
  const { data, error, refetch } = useQuery(grading.keyQuery(id, questionId));
  const reported = useQuery(grading.reportsQuery('open', questionId));
  if (!data && error) return <LoadFailure error={error} onRetry={refetch} />;
  if (!data || reported.isPending) return <PageTitleSkeleton />;

  const { quiz, question } = data;
  const report = reported.data?.reports[0];
  return (
    <>
      <PageTitle
        title={gradingWords.correctKey}
        description={gradingWords.question(question.number)}
        backLinks={[
          { label: gradingWords.results.title, to: adminPaths.results },
          { label: quiz.name, to: gradingPaths.results(id) },
        ]}
      />
      <Panel>
        <Stack gap="4">
          <RichText html={question.displayText || gradingWords.noText} />
          {question.displayKey && (
            <LabelledText label={gradingWords.keys.now} html={question.displayKey} />
          )}
          {report && <ReasonList reasons={report.reasons} />}
          {question.form === 'fixed' ? (
            <Callout>{gradingWords.keys.fixed}</Callout>
          ) : (
            <KeyForm key={question._id} quizId={id} question={question} report={report} />
          )}
        </Stack>
      </Panel>
    </>
  );
}

interface KeyFormProps {
  quizId: string;
  question: KeyedQuestion;
  report: Report | undefined;
}

function KeyForm({ quizId, question, report }: KeyFormProps) {
  const words = gradingWords.keys;
  const tools = useGrading();
  const navigate = useNavigate();
  const [entries, setEntries] = useState(question.right);
  const [explanation, setExplanation] = useState('');
  const [closesReports, setClosesReports] = useState(true);
  const [hasTried, setHasTried] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (correction: KeyCorrection) => tools.grading.correctKey(quizId, correction),
    onSuccess() {
      tools.notify({ type: 'success', text: words.saved });
      refreshGrading(tools);
    },
    // The page then shows the other person's key above this one.
    onError: (failure) => toFailure(failure).is('edit_conflict') && refreshGrading(tools),
  });

  const right = tidyKey(entries);
  const isUnchanged = isPresentKey(question, right) && explanation.trim() === '';
  const slip = right.length === 0 ? words.empty : isUnchanged && words.unchanged;
  const problem = (hasTried && slip) || (error && whyNotSaved(error));

  function save() {
    setHasTried(Boolean(slip));
    if (slip || isPending) return;
    const { _id, version } = question;
    const closesReportsUpTo = closesReports ? report?.latestAt : undefined;
    mutate(
      { question: _id, version, right, explanation, closesReportsUpTo },
      { onSuccess: () => void navigate(gradingPaths.regrade(quizId), { replace: true }) },
    );
  }

  return (
    <Stack as="form" gap="4" onSubmit={submitWith(save)}>
      <KeyEditor question={question} value={entries} onChange={setEntries} />
      {question.displayExplanation && (
        <LabelledText label={words.explanationNow} html={question.displayExplanation} />
      )}
      <FormField label={words.explanation} hint={words.explanationHint}>
        <Textarea
          maxLength={MAX_COMMENT_LENGTH}
          value={explanation}
          onChange={({ target }) => setExplanation(target.value)}
        />
      </FormField>
      {report && (
        <CheckField
          label={words.closeReports(report.reports)}
          checked={closesReports}
          onChange={setClosesReports}
        />
      )}
      {problem && <Callout kind="alert">{problem}</Callout>}
      <Button type="submit" busy={isPending}>
        {words.save}
      </Button>
      <Text textStyle="note">{words.afterSaving}</Text>
    </Stack>
  );
}
