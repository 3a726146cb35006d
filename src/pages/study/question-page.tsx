import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { readAnswer } from '#contract/answers';
import { TextLink } from '../../components/common/text-link';
import { questionQuery } from '../../effects/study/offline-reads';
import { QuestionListSkeleton } from '../../components/attempt/question-list';
import { LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { Name } from '../../components/common/name';
import { Page } from '../../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../../components/common/page-title';
import { QuestionCard } from '../../components/question/question-card';
import { QuestionIntro } from '../../components/study/question-intro';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { readFilter, studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { QuestionReview } from '../attempt/question-review';
import { LoadFailure } from '../shared/load-failure';
import { useIdParam } from '../shared/use-id-param';
import { Note, Reactions } from './question-extras';
import { useStudy } from './use-study';

export function QuestionPage() {
  const { data: studied, error, refetch } = useQuery(questionQuery(useStudy(), useIdParam()));
  const back = studyPaths.filtered(readFilter(useSearchParams()[0]));
  const words = studyWords.question;
  const failure = toFailure(error);

  if (failure.is('question_hidden')) {
    const reason = messages.errors.reason(failure);
    return (
      <EmptyState size="page" icon={EyeOff} title={words.hidden} text={reason}>
        <LinkButton to={back}>{studyWords.practice.back}</LinkButton>
      </EmptyState>
    );
  }
  if (!studied && error) return <LoadFailure error={error} onRetry={refetch} />;
  if (!studied) {
    return (
      <Page width="reading">
        <PageTitleSkeleton />
        <QuestionListSkeleton count={1} />
      </Page>
    );
  }

  const { question, attempt, quizName, courseName, displayIntro } = studied;
  return (
    <Page width="reading">
      <PageTitle
        title={quizName}
        backLinks={[{ label: studyWords.list.title, to: back }]}
        description={
          <>
            <Name>{courseName}</Name> ·{' '}
            <TextLink to={paths.attempt(attempt)} textDecoration="underline">
              {words.openReview}
            </TextLink>
          </>
        }
      />
      {displayIntro && <QuestionIntro html={displayIntro} />}
      <QuestionCard
        question={question}
        answer={readAnswer(question.type, question)}
        onChange={() => undefined}
        footer={<Reactions question={question} />}
      >
        <QuestionReview attemptId={attempt} question={question} />
        <Note studied={studied} />
      </QuestionCard>
    </Page>
  );
}
