import { locale } from "../../i18n";

/** Never rounds a chance that remains to 0% or 100%. */
export function percent(fraction: number, digits = 2): string {
  const { format } = new Intl.NumberFormat(locale.value, {
    style: "percent",
    minimumFractionDigits: digits,
  });
  const step = 10 ** -(digits + 2);
  if (fraction > 0 && fraction < step / 2) return `<${format(step)}`;
  // Sums of weights can miss 1 by a rounding error, which is no chance at all.
  if (fraction < 1 - 1e-12 && fraction > 1 - step / 2) return `>${format(1 - step)}`;
  return format(fraction);
}
