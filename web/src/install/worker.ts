/**
 * The service worker. It stands in for a server that does not answer, and keeps no copy of the
 * client, so it can never serve an old one. Its address carries the player's language.
 */
import icon from "../icon.svg?raw";
import { RETRY_SECONDS, unreachableTexts } from "./unreachable";

const PATIENCE_MS = 15_000;
/** What a proxy says when the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

// TypeScript cannot load a worker's types beside a page's.
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare function skipWaiting(): Promise<void>;

function unreachable(): Response {
  const locale = new URLSearchParams(location.search).get("lang")?.match(/^[\w-]+$/)?.[0] ?? "en";
  const { title, text, retry } = unreachableTexts(locale);
  const page = `<!doctype html><html lang="${locale}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="${RETRY_SECONDS}"><title>Mudan</title>
<style>
body { display: grid; place-items: center; min-height: 100vh; margin: 0; background: #12080a;
  color: #f8eedc; font: 1rem/1.6 system-ui, sans-serif; text-align: center }
main { max-width: 26rem; padding: 24px }
svg { width: 96px }
h1 { color: #ffe7a8; font-size: 1.4rem; line-height: 1.3 }
a { display: inline-block; padding: 12px 32px; border-radius: 12px; background: #e2b659;
  color: #12080a; font-weight: 700; text-decoration: none }
</style>
<main>${icon}<h1>${title}</h1><p>${text}</p><a href="">${retry}</a></main></html>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "Cache-Control": "no-store",
  };
  return new Response(page, { status: 503, headers });
}

async function open(request: Request): Promise<Response> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), silence]);
  return response && !GATEWAY_ERRORS.includes(response.status) ? response : unreachable();
}

addEventListener("install", () => void skipWaiting());
addEventListener("fetch", (given) => {
  const event = given as FetchEvent;
  // A download from the API may be slow, and has errors of its own.
  const isApi = new URL(event.request.url).pathname.startsWith("/api/");
  if (event.request.mode === "navigate" && !isApi) event.respondWith(open(event.request));
});
