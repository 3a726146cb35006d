import { AppError } from '../../../errors';
import type { Store } from '../../../store/store';
import type { ContentFolder, PlatformAttempts, PlatformGrading } from '../../platform';
import { createVersions } from '../attempts/versions';
import type { Content } from '../content/model';
import { createEssays } from './essays';
import { factsOf, numbersOf, presentKeyed, writeKey } from './questions';
import { createRegrading } from './regrade';
import { createResults } from './results';
import { createSittings } from './sittings';

interface GradingParts {
  store: Store;
  content: Content;
  folder: ContentFolder | undefined;
  attempts: Pick<PlatformAttempts, 'listAttempts'>;
  openPicture: PlatformGrading['openPicture'];
}

export function createGrading(parts: GradingParts): PlatformGrading {
  const { store, content, folder, attempts, openPicture } = parts;
  const versions = createVersions(store, content);
  const sittings = createSittings(store, content, versions, attempts);
  return {
    ...createResults(store, content, versions, sittings),
    ...createRegrading(store, versions, sittings),
    ...createEssays(store, versions, sittings),
    openPicture,

    findQuestion(quizId, id) {
      const quiz = content.quizzes.get(quizId);
      const question = quiz?.questions.find((one) => one.id === id);
      if (!quiz || !question) return undefined;
      const number = numbersOf(quiz.questions).get(id);
      return { quiz: factsOf(quizId, quiz), question: presentKeyed(question, number) };
    },

    async correctKey(quizId, correction) {
      const quiz = content.quizzes.get(quizId);
      if (!quiz) throw new AppError('not_found');
      if (!folder) throw new AppError('folder_read_only');
      await writeKey(folder, quiz, correction);
    },
  };
}
