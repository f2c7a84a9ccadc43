import { t } from "../../i18n";

/** A card that leads somewhere. The catalogue has `text`, and a line about it. */
export function Link({ href, text }: { href: string; text: string }) {
  return (
    <a class="panel" href={href}>
      <strong>{t(text)}</strong> <span>{t(`${text}.about`)}</span>
    </a>
  );
}
