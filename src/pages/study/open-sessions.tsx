import { useState } from 'react';
import { SessionCard } from '../../components/study/session-card';
import { studyPaths } from '../../domain/study/filter';
import { isUnderWay } from '../../domain/study/session';
import { forgetSession, readSessions } from '../../storage/practice-sessions';
import { useStudy } from './use-study';

const MAX_SHOWN = 2;

/** The latest sessions that were left midway. Due today has a card of its own, which resumes it. */
export function OpenSessions() {
  const { userId } = useStudy();
  const [sessions, setSessions] = useState(() => readSessions(userId));
  return sessions
    .filter((one) => one.path !== studyPaths.due && isUnderWay(one))
    .slice(0, MAX_SHOWN)
    .map(({ path, courses, position, questionIds }) => (
      <SessionCard
        key={path}
        courses={courses}
        position={position}
        total={questionIds.length}
        to={path}
        onDiscard={() => {
          forgetSession(userId, path);
          setSessions(readSessions(userId));
        }}
      />
    ));
}
