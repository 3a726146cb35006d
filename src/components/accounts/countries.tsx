import { chakra } from '@chakra-ui/react';
import { countries } from 'countries-list';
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
export const countryItems: DropdownItem<string>[] = Object.entries(countries)
  .map(([code, { name }]) => ({
    value: code.toLowerCase(),
    label: name,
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
  .sort(
    (a, b) =>
      Number(b.value === HOME_COUNTRY) - Number(a.value === HOME_COUNTRY) ||
      a.label.localeCompare(b.label),
  );
