/** A table's socket, which mends itself. docs/protocol.md describes what goes over it. */
import { signal } from "@preact/signals";
import { checkForUpgrade, holdUpgrades } from "../install/upgrades";
import { ApiError } from "./http";
import type { CaughtUp, Command, Refused, ServerMessage, Snapshot, Update } from "./wire";

const PING_MS = 2500;
/** How long an answer may take before the line counts as dead; less when the line is in doubt. */
const PATIENCE_MS = 10_000;
const DOUBTING_PATIENCE_MS = 2000;
/** A command that has no answer after this long puts the line in doubt. */
const DOUBT_MS = 1000;
/** How long commands are still tried after the player has left the page. */
const LINGER_MS = 600_000;
const RESEND_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const MOST_UNANSWERED = 16;

/** The close codes after which there is no use in trying again, and the error that each means. */
const FINAL_CLOSINGS: Record<number, string> = {
  4401: "not_signed_in",
  4403: "turned_away",
  4404: "table_not_found",
  4410: "put_out",
};

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Order = WithoutId<Command>;

interface Unanswered {
  text: string;
  sentAt: number;
  resolve: () => void;
  reject: (error: ApiError) => void;
}

/** `crypto.randomUUID` exists only under HTTPS, and a home network has none. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

type Timer = ReturnType<typeof setTimeout>;

/** The sockets that still have something to deliver for a player who has left, by table. */
const lingering = new Map<string, TableSocket>();

export class TableSocket {
  /** The line has been lost, and no new one is up to date with the table yet. */
  readonly isDown = signal(false);
  /** Why the server last sent this socket away, as when it is full. */
  readonly refusal = signal<ApiError | undefined>(undefined);
  /** Set once the socket has given up for good. */
  readonly ending = signal<ApiError | undefined>(undefined);

  private socket: WebSocket | undefined;
  private isLive = false;
  private seq: number | undefined;
  private retryMs = FIRST_RETRY_MS;
  private retry: Timer | undefined;
  private deadline: { timer: Timer; at: number } | undefined;
  private hasHeard = false;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly pulse = setInterval(() => this.beat(), PING_MS);
  private readonly release = holdUpgrades(() => this.unanswered.size > 0);
  private readonly life = new AbortController();

  constructor(
    private readonly table: string,
    private onMessage: (message: ServerMessage) => void,
  ) {
    // Whoever comes back to a table must not be stood up by the Leave that they pressed before.
    lingering.get(table)?.close();
    const options = { signal: this.life.signal };
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.wake(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), options);
    this.connect();
  }

  /** Sends `order` until the table answers it. A refusal is thrown. */
  ask(order: Order): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.life.signal.aborted || this.unanswered.size >= MOST_UNANSWERED) {
        return reject(new ApiError("offline"));
      }
      const id = newId();
      const command = { text: JSON.stringify({ ...order, id }), sentAt: 0, resolve, reject };
      this.unanswered.set(id, command);
      this.transmit(command);
      setTimeout(() => this.unanswered.has(id) && this.doubt(), DOUBT_MS);
    });
  }

  /** Closes once every command has been answered, so that a Leave outlives the page that sent it. */
  finish(): void {
    if (this.unanswered.size === 0 || this.life.signal.aborted) {
      this.close();
      return;
    }
    this.onMessage = () => {};
    lingering.set(this.table, this);
    setTimeout(() => this.close(), LINGER_MS);
  }

  private get isLingering(): boolean {
    return lingering.get(this.table) === this;
  }

  private close(): void {
    if (this.isLingering) lingering.delete(this.table);
    this.life.abort();
    this.release();
    clearInterval(this.pulse);
    this.drop();
  }

  /** Opens a new line in place of the present one, and goes on from the same event. */
  connect(): void {
    if (this.life.signal.aborted) return;
    this.drop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const since = this.seq === undefined ? "" : `?since=${this.seq}`;
    const socket = new WebSocket(`${scheme}://${location.host}/ws/${this.table}${since}`);
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.lose(FINAL_CLOSINGS[code]);
    this.socket = socket;
    this.expectWithin(PATIENCE_MS);
  }

  /** Hangs up until the page is in sight again, so that the table knows that its player has gone. */
  rest(): void {
    if (this.unanswered.size === 0) this.drop();
  }

  /** Lets go at once: a dead line can take minutes to report that it has closed. */
  private drop(): void {
    clearTimeout(this.retry);
    this.expectNothing();
    this.isLive = false;
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private lose(finalCode?: string): void {
    this.drop();
    this.isDown.value = true;
    if (finalCode) {
      this.close();
      this.ending.value = this.refusal.value ?? new ApiError(finalCode);
      return;
    }
    // Spread out, so that a restarted server is not met by everyone in the same instant.
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private receive(message: ServerMessage): void {
    this.expectNothing();
    this.hasHeard ||= message.type !== "pong";
    this.refusal.value = undefined;
    if (message.type === "ack") this.settle(message.id);
    else if (message.type === "error") this.hearRefusal(message);
    else if (message.type === "update") this.advance(message);
    else if (message.type === "snapshot" || message.type === "caught_up") this.resume(message);
    else this.onMessage(message);
  }

  private hearRefusal({ id, code, params }: Refused): void {
    if (id === null) this.refusal.value = new ApiError(code, params);
    else this.settle(id, new ApiError(code, params));
  }

  /** Takes updates in order and once each. After a gap, connecting again brings what was missed. */
  private advance(update: Update): void {
    if (this.seq === undefined || update.seq <= this.seq) return;
    if (update.seq > this.seq + 1) {
      this.lose();
      return;
    }
    this.seq = update.seq;
    this.onMessage(update);
  }

  private resume(message: Snapshot | CaughtUp): void {
    this.seq = message.seq;
    this.retryMs = FIRST_RETRY_MS;
    this.onMessage(message);
    this.isLive = true;
    if (this.isDown.value) void checkForUpgrade();
    this.isDown.value = false;
    this.resend(0);
  }

  private settle(id: string, error?: ApiError): void {
    const command = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (error) command?.reject(error);
    else command?.resolve();
    if (this.isLingering && this.unanswered.size === 0) this.close();
  }

  private transmit(command: Unanswered): void {
    if (!this.isLive) return;
    command.sentAt = performance.now();
    this.write(command.text);
  }

  private resend(olderThanMs: number): void {
    for (const command of this.unanswered.values()) {
      if (performance.now() - command.sentAt >= olderThanMs) this.transmit(command);
    }
  }

  private write(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  private beat(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    // A table that is talking shows that the line is alive, and pings are much of a server's work.
    if (!this.hasHeard) this.ping(PATIENCE_MS);
    this.hasHeard = false;
    this.resend(RESEND_MS);
  }

  private ping(patienceMs: number): void {
    this.write('{"type":"ping"}');
    this.expectWithin(patienceMs);
  }

  /** A busy table is slow to answer a command and quick to answer a ping. A dead line answers neither. */
  private doubt(): void {
    if (this.isLive) this.ping(DOUBTING_PATIENCE_MS);
  }

  /** After a sleep the socket may look open and be dead, and a wait to retry serves nobody. */
  private wake(): void {
    if (!this.socket) {
      this.connect();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.expectNothing();
      this.ping(DOUBTING_PATIENCE_MS);
      this.resend(RESEND_MS);
    }
  }

  /** The earliest deadline holds. */
  private expectWithin(ms: number): void {
    const at = performance.now() + ms;
    if (this.deadline && this.deadline.at <= at) return;
    this.expectNothing();
    this.deadline = { at, timer: setTimeout(() => this.lose(), ms) };
  }

  private expectNothing(): void {
    clearTimeout(this.deadline?.timer);
    this.deadline = undefined;
  }
}
