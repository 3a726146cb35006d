import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { review } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { streamed } from '../stage/replies';
import { press, see } from '../stage/steps';
import { explanationMarkdown } from '../texts';

export default { ...pageMeta, title: 'Pages/Review', tags: ['!autodocs'] };

const story = storiesAt(paths.attempt('1'), { replies: { getAttempt: () => review } });
const text = { type: 'text', text: explanationMarkdown } as const;

async function ask() {
  await press(messages.question.ask);
  await see('Why the sinoatrial node');
}

export const Finished = story({}, () => see(messages.attempt.timeTaken));

export const NoReview = story(
  { replies: { getAttempt: () => ({ ...review, reviewable: false, data: [] }) } },
  () => see(messages.attempt.noReview),
);

export const AwaitingExplanation = story(
  { replies: { getExplanation: () => streamed() } },
  async () => {
    await press(messages.question.ask);
    await see(messages.question.thinking);
  },
);

export const StreamingExplanation = story(
  {
    replies: {
      getExplanation: () => streamed({ ...text, text: explanationMarkdown.slice(0, 90) }),
    },
  },
  ask,
);

export const Explained = story(
  { replies: { getExplanation: () => streamed(text, { type: 'done' }) } },
  ask,
);
