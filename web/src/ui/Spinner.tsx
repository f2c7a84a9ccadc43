/** Fades in late, so that a quick load shows nothing. */
export function Spinner() {
  return <div class="spinner" />;
}
