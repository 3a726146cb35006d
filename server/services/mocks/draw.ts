import { slotOfQuestion } from '#contract/mock-rules';
import { shuffleChoices } from '#contract/practice';
import type { StudyScope } from '#contract/scope';
import type { Disclosed, MockDisclosure } from '../disclosure/mock-questions';
import type { Caller } from '../sessions';
import type { Scopes } from '../study/scope';
import { layoutOf } from './layout';
import { canBeMarked } from './marking';

/** More are drawn than are wanted, since some may prove to be essays or to be hidden by now. */
const CANDIDATES = 1000;

interface Dependencies {
  scopes: Scopes;
  disclosure: MockDisclosure;
}

/** A mock's questions, in the order in which it asks them. */
export async function drawPaper(
  { scopes, disclosure }: Dependencies,
  caller: Caller,
  scope: StudyScope,
  count: number,
) {
  const candidates = await scopes.draw(caller, scope, CANDIDATES);
  const drawn: Disclosed[] = [];
  while (drawn.length < count && candidates.length > 0) {
    const ids = candidates.splice(0, count - drawn.length);
    // The platform is asked only about quizzes that have something to give.
    const usable = [...(await disclosure.asLastHeard(caller, ids))]
      .filter(([, { question }]) => canBeMarked(question))
      .map(([id]) => id);
    const confirmed = await disclosure.confirmed(caller, usable);
    drawn.push(...ids.flatMap((id) => confirmed.get(id) ?? []));
  }

  // A case introduces all that follows it, so the questions that have none come first.
  const cases = new Set(['', ...drawn.map(({ displayIntro }) => displayIntro)]);
  return [...cases]
    .flatMap((intro) => drawn.filter(({ displayIntro }) => displayIntro === intro))
    .map(({ question, quiz }, index) => ({
      slot: slotOfQuestion(index + 1),
      question_id: question._id,
      quiz_id: quiz,
      layout: JSON.stringify(layoutOf(shuffleChoices(question, Math.random))),
    }));
}
