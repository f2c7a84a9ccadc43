export function clubPath(club: string): string {
  return `/c/${club}`;
}

/** The form for a new tournament, filled in from `plan`. */
export function formPath(plan: object | undefined, club: string | null, isLive = false): string {
  const search = new URLSearchParams();
  if (plan) search.set("plan", JSON.stringify(plan));
  if (club) search.set("club", club);
  if (isLive) search.set("live", "1");
  return `/tournaments/new?${search}`;
}
