import { useRef, useState } from "preact/hooks";
import type { Send, TableCommand } from "./send";

/** Keeps the commands that are on their way, to show them and so that a double tap acts once. */
export function useSending(sender: Send | undefined): { send?: Send; sending: TableCommand[] } {
  const pending = useRef(new Map<string, TableCommand>()).current;
  const [sending, setSending] = useState<TableCommand[]>([]);
  if (!sender) return { sending };

  const send: Send = async (command) => {
    const key = JSON.stringify(command);
    if (pending.has(key)) return true;
    pending.set(key, command);
    setSending([...pending.values()]);
    try {
      return await sender(command);
    } finally {
      pending.delete(key);
      setSending([...pending.values()]);
    }
  };
  return { send, sending };
}
