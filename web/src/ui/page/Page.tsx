import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName, Logo } from "../../art";
import { t } from "../../i18n";
import { path } from "../../router";
import { routeFor } from "../../routes";
import { LanguageMenu } from "./Language";

const SECTIONS: { href: string; name: string; icon: IconName }[] = [
  { href: "/", name: "lobby", icon: "crown" },
  { href: "/learn", name: "learn", icon: "info" },
  { href: "/odds", name: "odds", icon: "settings" },
  { href: "/hands", name: "hands", icon: "log" },
  { href: "/you", name: "you", icon: "chart" },
];

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Mudan`;
  }, [title]);
}

interface Props {
  title: string;
  wide?: boolean;
  /** The content has an h1 of its own. */
  ownHeading?: boolean;
  /** Goes at the end of the top bar. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every page but the table. */
export function Page({ title, wide = false, ownHeading = false, corner, children }: Props) {
  useTitle(title);
  return (
    <div class="frame">
      <header class="frame-top">
        <a class="frame-home" href="/">
          <Logo />
        </a>
        <nav aria-label={t("app.nav")}>
          {SECTIONS.map(({ href, name, icon }) => (
            <a
              key={href}
              href={href}
              aria-current={routeFor(href) === routeFor(path.value) ? "page" : undefined}
            >
              <Icon name={icon} />
              {t(`app.nav.${name}`)}
            </a>
          ))}
        </nav>
        <LanguageMenu />
        {corner}
      </header>
      <main class={wide ? "frame-main wide" : "frame-main"}>
        {!ownHeading && <h1>{title}</h1>}
        {children}
      </main>
      <footer class="frame-foot">{t("app.notice.short")}</footer>
    </div>
  );
}
