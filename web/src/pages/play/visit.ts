import { batch, computed, signal } from "@preact/signals";
import { AVATARS, chosenAvatar } from "../../art";
import { me } from "../../net/me";
import { type Order, TableSocket } from "../../net/socket";
import type {
  Moved,
  Room,
  Said,
  ServerMessage,
  TableEvent,
  TableLink,
  Yours,
} from "../../net/wire";
import { createFeed, isHeard, isTableTalk, undecided } from "../../table";
import { toastError } from "../../ui/overlays/toast";
import { paceOrder } from "./pace";

const CHAT_LINES_KEPT = 100;

export interface ChatLine extends Said {
  number: number;
}

/** One stay at one table: the socket, the picture that it feeds, and what surrounds the felt. */
export class Visit {
  readonly feed = createFeed();
  readonly socket: TableSocket;
  readonly yours = signal<Yours | undefined>(undefined);
  /** When the seat is lost to one who is not playing, by `performance.now()`. */
  readonly seatLostAt = signal<number | undefined>(undefined);
  readonly chat = signal<ChatLine[]>([]);
  readonly hasUnread = signal(false);
  readonly isStalled = signal(false);
  /** In a tournament: the table that the server says the viewer should be at instead. */
  readonly moved = signal<Moved | undefined>(undefined);

  // These follow the picture, not the socket, so that no result is told before it is shown.
  readonly level = this.feed.level;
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
    const { scene, turn, question } = this.feed;
    const awaited = question.value ? undecided(question.value) : [turn.value?.seat];
    const own = scene.value?.hand?.seats.find(({ player }) => player === scene.value?.you);
    return own !== undefined && awaited.includes(own.seat) && this.room.value?.status === "playing";
  });

  /** Whether the viewer has had a chair at any time during this stay. */
  hasSat = false;

  private linesHeard = 0;
  /** Once for each connection, or two devices that differ would correct each other for ever. */
  private owesPace = false;
  private readonly stopFollowingName: () => void;
  private readonly stopFollowingAvatar: () => void;

  constructor(
    readonly link: TableLink,
    /** They came to watch, so a seat at another of the tournament's tables does not call them away. */
    readonly isLooking = false,
  ) {
    this.socket = new TableSocket(link.table, (message) => batch(() => this.receive(message)));
    // The server tells a new name to the tables where one sits. Others learn it on connecting.
    this.stopFollowingName = computed(() => me.value?.name).subscribe(() => {
      if (this.room.value && !this.isSeated.value) this.socket.connect();
    });
    // Asked again if the table gives the player another, as when it had forgotten them.
    const wanted = computed(() => {
      const [has, wants] = [this.you.value?.avatar, chosenAvatar.value];
      return has !== undefined && has !== wants && AVATARS.includes(wants) ? wants : undefined;
    });
    this.stopFollowingAvatar = wanted.subscribe((avatar) => {
      if (avatar !== undefined) void this.send({ type: "prefer", avatar });
    });
  }

  end(): void {
    this.stopFollowingName();
    this.stopFollowingAvatar();
    this.socket.finish();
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
    this.hasSat ||= this.isSeated.peek();
    if (message.type === "yours") this.hearYours(message);
    if (message.type === "moved") this.moved.value = message;
    if (message.type === "stalled") this.isStalled.value = message.stalled;
    if (message.type === "update") for (const event of message.events) this.hear(event);
    if (message.type === "snapshot") this.chat.value = message.chat.map((said) => this.line(said));
    if (message.type === "snapshot" || message.type === "caught_up") {
      this.owesPace = true;
      this.isStalled.value = false;
      this.moved.value = undefined;
    }
  }

  private hearYours(yours: Yours): void {
    this.yours.value = yours;
    this.seatLostAt.value = yours.seat_ms === null ? undefined : performance.now() + yours.seat_ms;
    const pace = this.owesPace && paceOrder(yours);
    this.owesPace = false;
    if (pace) void this.send(pace);
    // A learner reads the result for as long as they like.
    if (yours.auto_deal && this.link.kind === "practice") {
      void this.send({ type: "prefer", auto_deal: false });
    }
  }

  private hear(event: TableEvent): void {
    if (event.type === "said" && !isTableTalk(event)) {
      this.chat.value = [...this.chat.value, this.line(event)].slice(-CHAT_LINES_KEPT);
      if (event.player !== this.you.value?.id && isHeard(event)) this.hasUnread.value = true;
    }
  }

  private line(said: Said): ChatLine {
    this.linesHeard += 1;
    return { ...said, number: this.linesHeard };
  }
}
