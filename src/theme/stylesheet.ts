/** Runs at build time, in `scripts/static-styles.ts`. The app never imports it. */

import type { RecipeDefinition, SlotRecipeDefinition, SystemStyleObject } from '@chakra-ui/react';
import createEmotion, { type CSSObject } from '@emotion/css/create-instance';
import { COURSE_TONES } from '../domain/course-tone';
import { className } from './classes';
import * as recipes from './recipes';
import { system } from './system';

type Rule = [selector: string, style: SystemStyleObject | undefined];

const TONES = ['primary', 'success', 'danger', 'warning', 'neutral', ...COURSE_TONES];

/** `:where` keeps a variant as weak as its base, so that a slot's class can adjust either. */
function recipeRules(name: string, recipe: RecipeDefinition): Rule[] {
  const variants = Object.entries(recipe.variants ?? {}).flatMap(([variant, options]) =>
    Object.entries(options).map(([option, style]): Rule => {
      const orUnset =
        recipe.defaultVariants?.[variant] === option ? `, :not([data-${variant}])` : '';
      return [`.${className(name)}:where([data-${variant}=${option}]${orUnset})`, style];
    }),
  );
  return [[`.${className(name)}`, recipe.base], ...variants];
}

function slotRules(name: string, { slots, base }: SlotRecipeDefinition): Rule[] {
  return slots.map((slot) => [`.${className(name, slot)}`, base?.[slot]]);
}

/** Tokens, keyframes and recipes as CSS. A slot outranks a recipe, and `data-tone` outranks both. */
export function compileTheme(): string {
  const all = Object.entries(recipes) as [string, RecipeDefinition | SlotRecipeDefinition][];
  const rules = [
    ...all.flatMap(([name, recipe]) => ('slots' in recipe ? [] : recipeRules(name, recipe))),
    ...all.flatMap(([name, recipe]) => ('slots' in recipe ? slotRules(name, recipe) : [])),
    ...TONES.map((tone): Rule => [`[data-tone=${tone}]`, { colorPalette: tone }]),
  ];
  // Vite adds the vendor prefixes that are still needed.
  const emotion = createEmotion({ key: 'theme', stylisPlugins: [] });
  emotion.injectGlobal([
    system.getTokenCss(),
    system.getGlobalCss(),
    ...rules.map(([selector, style]) => ({ [selector]: system.css(style) })),
  ] as CSSObject[]);
  return Object.values(emotion.cache.inserted).join('');
}
