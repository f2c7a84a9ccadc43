import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameName } from "../games";
import { toastError } from "../ui/overlays/toast";
import { get } from "./http";
import type { GameForm, GameForms } from "./wire";

const forms = signal<GameForm[]>([]);
let isAsked = false;

/** Each game's options, defaults and presets; none until the server has answered. */
export function useGameForms(): GameForm[] {
  useEffect(() => {
    if (isAsked) return;
    isAsked = true;
    get<GameForms>("/api/games").then(
      ({ games }) => {
        forms.value = games;
      },
      (error) => {
        isAsked = false;
        toastError(error);
      },
    );
  }, []);
  return forms.value;
}

export function useGameForm(game: GameName): GameForm | undefined {
  return useGameForms().find((form) => form.game === game);
}
