/** Clubs: the list at /c, the ways in at /c/join and /c/recover, and each club at /c/ID. */
import { t } from "../../i18n";
import { signIn } from "../../net/me";
import { path, query } from "../../router";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { ClubPages } from "./ClubPages";
import { Clubs, Join, Recover } from "./Entering";
import "./club.css";

export default function ClubRoutes() {
  const player = useLoad("", signIn);
  const [, , id, tab = ""] = path.value.split("/");
  // Reading the query draws this again when a link differs only in its fragment.
  const code = query.value && location.hash.slice(1);
  if (!player.value) {
    return (
      <Page title={t("clubs.title")}>
        <Pending of={player} />
      </Page>
    );
  }
  if (!id) return <Clubs />;
  if (id === "join") return <Join key={code} code={code} />;
  if (id === "recover") return <Recover key={code} code={code} />;
  return <ClubPages key={id} id={id} tab={tab} />;
}
