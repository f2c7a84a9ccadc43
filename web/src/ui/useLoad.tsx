import { useEffect, useState } from "preact/hooks";
import { errorText, t } from "../i18n";
import { Button } from "./Button";
import { Spinner } from "./Spinner";
import "./useLoad.css";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  retry: () => void;
}

/** Loads again whenever `key` changes. The last value stays until the next has come. */
export function useLoad<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const request = new AbortController();
    load(request.signal).then(
      (value) => request.signal.aborted || setState({ value }),
      (error) => request.signal.aborted || setState({ error }),
    );
    return () => request.abort();
  }, [key, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}

/** What stands in for a value that has not come. */
export function Pending({ of: { error, retry } }: { of: Loaded<unknown> }) {
  if (!error) return <Spinner />;
  return (
    <div class="panel failed-load" role="alert">
      <p>{errorText(error)}</p>
      <Button onClick={retry}>{t("app.retry")}</Button>
    </div>
  );
}
