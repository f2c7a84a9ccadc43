import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../stage/layout";

/** Whether the picture being drawn was played, and not jumped to. */
export const IsPlayed = createContext(false);

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Animates an element as it first appears. Its own style is where it ends, so a jump, a reload
 * or reduced motion can leave the animation out and still show the same picture.
 */
export function useEntrance<Target extends Element>(
  keyframes: Keyframe[],
  duration: number,
  delay = 0,
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  const isPlayed = useContext(IsPlayed);
  useLayoutEffect(() => {
    if (!isPlayed || !wantsMotion()) return;
    element.current?.animate(keyframes, { duration, delay, easing: "ease-out", fill: "backwards" });
  }, []);
  return element;
}

/** The `translate` that moves something standing at `home` to `to`. */
export function offset(home: Point, to: Point): string {
  return `${to.x - home.x}px ${to.y - home.y}px`;
}
