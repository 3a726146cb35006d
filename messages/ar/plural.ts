const rules = new Intl.PluralRules('ar');

/** `one` and `two` stand alone. `few` is for 3 to 10, `many` for 11 to 99, `other` for the rest. */
type Forms = Record<'one' | 'two' | 'few' | 'many' | 'other', string>;

/** A count with its noun in the form that Arabic gives it. */
export function counted(count: number, forms: Forms): string {
  const form = rules.select(count);
  if (form === 'one' || form === 'two') return forms[form];
  return `${count} ${forms[form === 'zero' ? 'other' : form]}`;
}
