/** A club as its pages hold it, and the words that they share. */
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, formatSigned, t } from "../../i18n";
import { get, post } from "../../net/http";
import type { ClubMember, ClubPage, SeasonScoring } from "../../net/wire";

const REFRESH_MS = 5000;
const FINAL_REFUSALS = ["club_not_found", "not_signed_in", "not_found"];

export interface Club extends ClubPage {
  /** Where its routes begin. */
  api: string;
  isHost: boolean;
  /** Counts the answers, so that what is loaded beside the page can follow it. */
  edition: number;
  /** Posts to one of its routes that answers with the page. */
  change: (route: string, body?: unknown) => Promise<void>;
  refresh: () => void;
  nameOf: (member: string) => string;
}

/** A lost connection leaves the last page in place, with whatever is being typed over it. */
export function useClub(id: string) {
  const api = `/api/clubs/${id}`;
  const [state, setState] = useState<{ page?: ClubPage; error?: unknown; edition: number }>({
    edition: 0,
  });
  const changes = useRef(0);
  const show = (page: ClubPage) => setState(({ edition }) => ({ page, edition: edition + 1 }));

  function refresh(): void {
    const before = changes.current;
    get<ClubPage>(api).then(
      (page) => before === changes.current && show(page),
      (error) =>
        setState((old) =>
          FINAL_REFUSALS.includes(error.code) ? { error, edition: 0 } : { ...old, error },
        ),
    );
  }

  async function change(route: string, body?: unknown): Promise<void> {
    const page = await post<ClubPage>(api + route, body);
    changes.current += 1;
    show(page);
  }

  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const { page, error, edition } = state;
  const names = new Map(page?.members.map((member) => [member.id, member.name]));
  const nameOf = (member: string) =>
    names.has(member) ? (names.get(member) ?? t("room.deleted_player")) : "…";
  const isHost = page?.role !== "member";
  const club: Club | undefined = page && { ...page, api, isHost, edition, change, refresh, nameOf };
  return { value: club, error, retry: refresh };
}

export function isInClub({ role }: ClubMember): boolean {
  return role === "owner" || role === "host" || role === "member";
}

/** As a field of type `datetime-local` holds it. */
export function localTime(seconds: number): string {
  const time = new Date(seconds * 1000);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function scoreText(score: number, { by }: SeasonScoring): string {
  return by === "net" ? formatSigned(score) : formatNumber(score);
}

export function signOf(chips: number): string | undefined {
  if (chips === 0) return undefined;
  return chips > 0 ? "club-gain" : "club-loss";
}
