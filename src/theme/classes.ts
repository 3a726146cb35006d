/** The names of the static stylesheet's classes. No recipe is loaded to get one. */

import type * as recipes from './recipes';

type Recipes = typeof recipes;
type SlotRecipe = {
  [Name in keyof Recipes]: Recipes[Name] extends { slots: unknown } ? Name : never;
}[keyof Recipes];

/** Prefixed, so that no class of KaTeX's or of a course's text can match. */
export const className = (recipe: string, slot?: string) =>
  slot ? `r-${recipe}__${slot}` : `r-${recipe}`;

/** The class of a recipe. Choose its variants with `data-` attributes, such as `data-size`. */
export const classOf: (recipe: Exclude<keyof Recipes, SlotRecipe>) => string = className;

/** The class of each slot of a slot recipe. */
export function slotsOf<Name extends SlotRecipe>(recipe: Name) {
  const classes = new Proxy({}, { get: (_, slot) => className(recipe, String(slot)) });
  return classes as Record<Recipes[Name]['slots'][number], string>;
}
