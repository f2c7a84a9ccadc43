import type { ComponentChildren } from "preact";

export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main>
      <h1>{title}</h1>
      {children}
    </main>
  );
}
