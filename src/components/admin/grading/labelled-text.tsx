import { Box, Text } from '@chakra-ui/react';
import { RichText } from '../../rich-text/rich-text';

interface LabelledTextProps {
  label: string;
  html: string;
  tone?: 'neutral' | 'success';
}

/** A key or an explanation, under a word that says which. */
export function LabelledText({ label, html, tone = 'neutral' }: LabelledTextProps) {
  return (
    <Box
      colorPalette={tone}
      minWidth={0}
      padding="3"
      borderRadius="md"
      bg="colorPalette.subtle"
      fontSize="sm"
    >
      <Text color="colorPalette.fg" fontSize="xs" fontWeight="medium">
        {label}
      </Text>
      <RichText html={html} />
    </Box>
  );
}
