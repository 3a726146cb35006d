import { Box, Text } from '@chakra-ui/react';
import { dailyShare, MAX_DAILY_LIMIT } from '#contract/plan-rules';
import type { Forecast } from '#contract/plans';
import { studyWords } from '../../messages/study';
import { Button } from '../common/button';
import { Callout } from '../common/callout';

interface PlanPaceProps {
  forecast: Forecast;
  dailyLimit: number;
  onRaise: (dailyLimit: number) => void;
}

/** What a plan asks of each day, or how much of it cannot fit. */
export function PlanPace({ forecast, dailyLimit, onRaise }: PlanPaceProps) {
  const words = studyWords.plans;
  const { questions, toCome, perDay, daysLeft, leftOut } = forecast;
  if (leftOut > 0) {
    return (
      <Callout kind="alert" title={words.tooMuch}>
        <Text>{words.leftOut(leftOut, dailyLimit, perDay)}</Text>
        {perDay <= MAX_DAILY_LIMIT && (
          <Box marginTop="1">
            <Button variant="outline" size="sm" onClick={() => onRaise(perDay)}>
              {words.raise(perDay)}
            </Button>
          </Box>
        )}
      </Callout>
    );
  }
  const share = Math.min(dailyShare(perDay, dailyLimit), toCome);
  const whenNoneToCome = questions === 0 ? words.noQuestions : words.allPractised;
  return (
    <Text textStyle="note">
      {toCome > 0 ? words.pace(toCome, share, daysLeft) : whenNoneToCome}
    </Text>
  );
}
