import { chakra } from '@chakra-ui/react';
import { countries } from 'countries-list';
import { language } from '../../messages';
import type { DropdownItem } from '../common/dropdown';

const HOME_COUNTRY = 'eg';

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
  const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  const isHome = ({ value }: { value: string }) => Number(value === HOME_COUNTRY);
  return Object.entries(countries)
    .map(([code, { name }]) => ({
      value: code.toLowerCase(),
      label: names.of(code) ?? name,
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
