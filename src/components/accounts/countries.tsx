import { chakra } from '@chakra-ui/react';
import { countries } from 'countries-list';
import { language } from '../../messages';
import type { DropdownItem } from '../common/dropdown';

const HOME_COUNTRY = 'eg';
/** Everyday names that neither the browser nor the list of countries has. */
const EVERYDAY_NAMES: Partial<Record<string, string[]>> = {
  AE: ['الإمارات'],
  GB: ['England', 'بريطانيا', 'إنجلترا'],
  SA: ['KSA', 'السعودية'],
  SY: ['سورية'],
  US: ['أمريكا', 'أميركا'],
};

// Pictures, since Windows draws a flag emoji as two letters. Only those on screen are fetched.
const flags = import.meta.glob<string>('./??.svg', {
  base: '/node_modules/country-flag-icons/3x2',
  query: '?url',
  import: 'default',
  eager: true,
  exhaustive: true,
});

/** By name, after the country that most students will pick. */
export function countryItems(locale = language): DropdownItem<string>[] {
  const namesIn = (code: string) =>
    new Intl.DisplayNames(code, { type: 'region', fallback: 'none' });
  const names = namesIn(locale);
  const otherNames = namesIn(locale === 'ar' ? 'en' : 'ar');
  const isHome = ({ value }: { value: string }) => Number(value === HOME_COUNTRY);
  return Object.entries(countries)
    .map(([code, { name, native, alias = [] }]) => ({
      value: code.toLowerCase(),
      label: names.of(code) ?? name,
      aliases: [
        name,
        native,
        otherNames.of(code) ?? name,
        ...alias,
        ...(EVERYDAY_NAMES[code] ?? []),
      ],
      icon: (
        <chakra.img
          src={flags[`./${code}.svg`]}
          alt=""
          width="6"
          height="4"
          borderRadius="2px"
          boxShadow="0 0 0 1px {colors.border}"
        />
      ),
    }))
    .sort((a, b) => isHome(b) - isHome(a) || a.label.localeCompare(b.label, locale));
}
