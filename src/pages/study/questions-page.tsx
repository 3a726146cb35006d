import { Stack, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { TextLink } from '../../components/common/text-link';
import { setAside } from '../../storage/set-aside';
import { Callout } from '../../components/common/callout';
import { StudyShortcuts } from '../../components/study/study-shortcuts';
import { paths } from '../../domain/paths';
import { coursesOf } from '../../domain/study/progress';
import { studyWords } from '../../messages/study';
import { DueToday } from './due-today';
import { MyQuestions } from './my-questions';
import { NoteConflicts } from './note';
import { OpenSessions } from './open-sessions';
import { RunningMocks } from './running-mocks';
import { StudyFrame } from './study-frame';
import { useSavedCourses } from './use-device';
import { useImport } from './use-import';
import { usePlans } from './use-plans';
import { useStudy } from './use-study';

export function QuestionsPage() {
  const { study, userId } = useStudy();
  const { isBusy, status } = useImport();
  const saved = useSavedCourses(isBusy);
  const { topics, paused } = useQuery(study.overviewQuery()).data ?? {};
  const { plans } = usePlans();
  useEffect(() => {
    const quizIds = paused?.map(({ quiz }) => quiz) ?? [];
    if (quizIds.length > 0) setAside(userId, 'quizzes', quizIds);
  }, [userId, paused]);

  return (
    <StudyFrame>
      <Stack gap="2">
        <OpenSessions />
        <RunningMocks />
        <DueToday isImporting={isBusy} />
        <StudyShortcuts plan={plans?.find(({ forecast }) => forecast)} />
        {status}
        <NoteConflicts />
        {paused?.map(({ quiz, quizName, attempt }) => (
          <Callout key={quiz}>
            <Text>{studyWords.paused.text(quizName)}</Text>
            <TextLink to={paths.attempt(attempt)} fontWeight="medium">
              {studyWords.paused.open}
            </TextLink>
          </Callout>
        ))}
      </Stack>
      <MyQuestions courses={topics ? coursesOf(topics) : saved} isImporting={isBusy} />
    </StudyFrame>
  );
}
