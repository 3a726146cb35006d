import type { SystemStyleObject } from '@chakra-ui/react';
import { COLOUR_ATTRIBUTE, HIGHLIGHT_ATTRIBUTE } from '#contract/constants';
import type { Colour } from '#contract/course-text';

type Themed = [light: string, dark: string];

/** Each ink reads on every surface and on every highlight. No tokens, or login would load them. */
export const AUTHOR_COLOURS: Record<Colour, { ink: Themed; highlight: Themed }> = {
  red: { ink: ['#bd1118', '#ff9a94'], highlight: ['#ffd6d3', '#632022'] },
  orange: { ink: ['#a04100', '#ffb066'], highlight: ['#ffdfba', '#5a3008'] },
  yellow: { ink: ['#735e00', '#f2dc55'], highlight: ['#fff08a', '#483e00'] },
  green: { ink: ['#136c22', '#7fdc8a'], highlight: ['#c9f2c4', '#164620'] },
  teal: { ink: ['#00686f', '#63dbdb'], highlight: ['#bff0f0', '#0a4348'] },
  blue: { ink: ['#1553cc', '#93bcff'], highlight: ['#d2e4ff', '#1b3970'] },
  purple: { ink: ['#7632c4', '#cfa8ff'], highlight: ['#eadbff', '#472a72'] },
  pink: { ink: ['#b0156e', '#ff9fd4'], highlight: ['#ffd7ee', '#61204a'] },
  brown: { ink: ['#7a4a24', '#dbb08c'], highlight: ['#eddfcf', '#4a3524'] },
  grey: { ink: ['#5a6066', '#aeb6be'], highlight: ['#e1e2e3', '#363d46'] },
};

/** Important, to outrank the inline colour that the server sends for wherever there is no theme. */
const themed = ([light, dark]: Themed) => ({
  base: `${light} !important`,
  _dark: `${dark} !important`,
});

/** The colours and highlights of course text. */
export const authorColours: SystemStyleObject = Object.fromEntries(
  Object.entries(AUTHOR_COLOURS).flatMap(([name, { ink, highlight }]): [string, object][] => [
    [`& [${COLOUR_ATTRIBUTE}=${name}]`, { color: themed(ink) }],
    [`& [${HIGHLIGHT_ATTRIBUTE}=${name}]`, { backgroundColor: themed(highlight) }],
  ]),
);
