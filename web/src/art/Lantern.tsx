import { useId } from "preact/hooks";

/** A lit silk lantern on its cord. Give it a width. */
export function Lantern({ class: extra = "" }: { class?: string }) {
  const glow = useId();
  return (
    <svg class={`lantern ${extra}`} viewBox="-32 -70 64 150" aria-hidden="true">
      <radialGradient id={glow}>
        <stop stop-color="#ffb14e" />
        <stop offset=".5" stop-color="#e53a2b" />
        <stop offset="1" stop-color="#8d0f1a" />
      </radialGradient>
      <path d="M0-70v110" stroke="#c79632" />
      <ellipse rx="30" ry="24" fill={`url(#${glow})`} />
      <g fill="none" stroke="#f6d488" stroke-opacity=".55" stroke-width=".7">
        <ellipse rx="22" ry="24" />
        <ellipse rx="12" ry="24" />
        <path d="M0-24v48" />
      </g>
      <path d="M-11-27h22v6h-22ZM-11 21h22v6h-22ZM0 32l4 4-4 4-4-4Z" fill="#dfb354" />
      <path d="M0 41v34M-1 41l-2 33M1 41l2 33" stroke="#d42a2f" stroke-width="1.4" />
    </svg>
  );
}
