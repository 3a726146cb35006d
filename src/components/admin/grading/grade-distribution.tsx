import { Box, Flex, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { BANDS, countBands, describeGrades } from '../../../domain/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { Panel } from '../../common/panel';

const BAND_PERCENT = 100 / BANDS;
const TALLEST_REM = 7;

interface GradeDistributionProps {
  /** One for each student. */
  grades: number[];
  maxGrade: number;
}

export function GradeDistribution({ grades, maxGrade }: GradeDistributionProps) {
  const words = gradingWords.results;
  const spread = describeGrades(grades);
  if (!spread) return null;
  const figures = { students: grades.length, ...spread };
  const bands = countBands(grades, maxGrade);
  const tallest = Math.max(1, ...bands);
  return (
    <Panel display="grid" gap="5">
      <Flex as="dl" justify="space-between" wrap="wrap" gap="3">
        {(['students', 'mean', 'median', 'lowest', 'highest'] as const).map((name) => (
          <Box key={name}>
            <Text as="dt" textStyle="finePrint">
              {words.figures[name]}
            </Text>
            <Text as="dd" fontSize={{ base: 'lg', sm: '2xl' }} fontWeight="semibold">
              {formatGrade(figures[name])}
            </Text>
          </Box>
        ))}
      </Flex>
      <Stack as="figure" gap="1" textStyle="finePrint">
        <Flex as="ol" align="end" gap="0.5" borderBottomWidth="1px" borderColor="border.control">
          {bands.map((count, band) => (
            <Box as="li" key={band} position="relative" flex="1" textAlign="center">
              <VisuallyHidden>
                {words.band(band * BAND_PERCENT, (band + 1) * BAND_PERCENT, count)}
              </VisuallyHidden>
              <span aria-hidden>{count > 0 && count}</span>
              <Box
                borderTopRadius="sm"
                bg="primary.solid"
                style={{ height: `${(count / tallest) * TALLEST_REM}rem` }}
              />
            </Box>
          ))}
        </Flex>
        <Flex aria-hidden justify="space-between">
          {[0, 20, 40, 60, 80, 100].map((percent) => (
            <Flex key={percent} justify="center" width={0}>
              {percent}
            </Flex>
          ))}
        </Flex>
        <Text as="figcaption" textAlign="center">
          {words.distribution(formatGrade(maxGrade))}
        </Text>
      </Stack>
    </Panel>
  );
}
