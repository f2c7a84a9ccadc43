import type {
  Act,
  ActAhead,
  HuntRabbit,
  NextHand,
  Prefer,
  Reveal,
  RunIt,
  Skip,
} from "../../net/wire";

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;

export type TableCommand = WithoutId<
  Act | ActAhead | RunIt | HuntRabbit | Prefer | Skip | Reveal | NextHand
>;

/** Carries out a command, and says whether it was done. Telling of a refusal is the sender's job. */
export type Send = (command: TableCommand) => Promise<boolean>;
