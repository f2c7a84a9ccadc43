import { batch, computed, signal } from "@preact/signals";
import { me } from "../../net/me";
import { type Order, TableSocket } from "../../net/socket";
import type {
  Level,
  Room,
  Said,
  ServerMessage,
  TableEvent,
  TableLink,
  Yours,
} from "../../net/wire";
import { createFeed } from "../../table";
import { toastError } from "../../ui/toast";

const CHAT_LINES_KEPT = 100;

export interface ChatLine extends Said {
  number: number;
}

export interface RunningLevel extends Level {
  /** When `ms` was true, by `performance.now()`. */
  arrived: number;
}

/** One stay at one table: the socket, the picture that it feeds, and what surrounds the felt. */
export class Visit {
  readonly feed = createFeed();
  readonly socket: TableSocket;
  readonly yours = signal<Yours | undefined>(undefined);
  readonly level = signal<RunningLevel | undefined>(undefined);
  readonly chat = signal<ChatLine[]>([]);
  readonly hasUnread = signal(false);
  readonly isStalled = signal(false);

  // These follow the picture, not the socket, so that no result is told before it is shown.
  readonly setup = computed(() => this.feed.scene.value?.setup);
  readonly room = computed<Room | undefined>(() => this.feed.scene.value?.room);
  readonly you = computed(() =>
    this.room.value?.players.find(({ id }) => id === this.feed.scene.value?.you),
  );
  readonly isSeated = computed(() => {
    const you = this.you.value;
    return you !== undefined && (you.chair !== null || you.waiting) && !you.leaving;
  });
  readonly isHost = computed(
    () => this.you.value !== undefined && this.you.value.id === this.room.value?.host,
  );
  readonly isYourTurn = computed(() => {
    const { scene, turn } = this.feed;
    const toAct = turn.value && scene.value?.hand?.seats[turn.value.seat];
    return toAct?.player === scene.value?.you && this.room.value?.status === "playing";
  });

  private linesHeard = 0;
  private readonly stopFollowingName: () => void;

  constructor(readonly link: TableLink) {
    this.socket = new TableSocket(link.table, (message) => batch(() => this.receive(message)));
    // The server tells a new name to the tables where one sits. Others learn it on connecting.
    this.stopFollowingName = computed(() => me.value?.name).subscribe(() => {
      if (this.room.value && !this.isSeated.value) this.socket.connect();
    });
  }

  end(): void {
    this.stopFollowingName();
    this.socket.close();
  }

  /** Carries out `order`, tells the player of a refusal, and says whether it was done. */
  readonly send = (order: Order): Promise<boolean> =>
    this.socket.ask(order).then(
      () => true,
      (error) => {
        toastError(error);
        return false;
      },
    );

  private receive(message: ServerMessage): void {
    this.feed.receive(message);
    if (message.type === "yours") this.yours.value = message;
    if (message.type === "stalled") this.isStalled.value = message.stalled;
    if (message.type === "update") for (const event of message.events) this.hear(event);
    if (message.type === "snapshot") this.chat.value = message.chat.map((said) => this.line(said));
    if (message.type === "snapshot" || message.type === "caught_up") {
      this.setLevel(message.level);
      this.isStalled.value = false;
    }
  }

  private hear(event: TableEvent): void {
    if (event.type === "level") this.setLevel(event);
    if (event.type === "said") {
      this.chat.value = [...this.chat.value, this.line(event)].slice(-CHAT_LINES_KEPT);
      if (event.player !== this.you.value?.id) this.hasUnread.value = true;
    }
  }

  private line(said: Said): ChatLine {
    this.linesHeard += 1;
    return { ...said, number: this.linesHeard };
  }

  private setLevel(level: Level | null): void {
    this.level.value = level ? { ...level, arrived: performance.now() } : undefined;
  }
}
