import { chakra } from '@chakra-ui/react';
import { studyWords } from '../../messages/study';
import { Panel } from '../common/panel';
import { RichText } from '../rich-text/rich-text';

/** The case or picture that stood above a question in its quiz. */
export function QuestionIntro({ html }: { html: string }) {
  return (
    <Panel paddingBlock="1">
      <chakra.details open _open={{ paddingBottom: '3' }}>
        <chakra.summary paddingBlock="3" textStyle="note" cursor="pointer">
          {studyWords.question.intro}
        </chakra.summary>
        <RichText html={html} />
      </chakra.details>
    </Panel>
  );
}
