import type { Params } from "../i18n";

/** A refusal by the server, or `offline`. `errorText` words it. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    readonly status = 0,
  ) {
    super(code);
  }
}

type Query = Record<string, string | number | boolean | null | undefined>;

export function get<T>(path: string, query: Query = {}, signal?: AbortSignal): Promise<T> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) search.set(name, String(value));
  }
  return request(search.toString() ? `${path}?${search}` : path, { signal });
}

/** Sends `body` as JSON, or a file as it is. */
export function post<T>(path: string, body: unknown = {}, signal?: AbortSignal): Promise<T> {
  const isFile = body instanceof Blob;
  return request(path, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal,
  });
}

export async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(path, init).catch((error: unknown) => {
    throw init.signal?.reason?.name === "AbortError" ? error : new ApiError("offline");
  });
  if (response.status === 204) return undefined as T;
  const body = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body as T;
  // A proxy in front of a stopped server answers with a page of its own.
  const refusal = body?.error ?? body;
  throw new ApiError(refusal?.code ?? "offline", refusal?.params, response.status);
}
