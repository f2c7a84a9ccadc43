/** Lists whatever on the table overlaps, is cut off, scrolls or is too small to tap. */
async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const SLACK = 0.6;
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(`.table :is(${selector})`)].filter((part) =>
      part.checkVisibility(),
    );
  const name = (part) => {
    const chair = part.closest(".chair")?.querySelector("[data-chair]")?.dataset.chair;
    return `${part.getAttribute("class")} "${part.textContent.slice(0, 20)}" ${chair ?? ""}`;
  };

  const pieces = all(`.face-ring, .plate, .seat-tag, .dealer-button, .dealt, .hand-name, .marker,
    .empty-chair, .pot, .headline, .slot, .pots li, .gauges, .heap > span, .dealer, .speech,
    .table-banner, .stakes > span, .log, .prompt, .table-brand, button, input`);
  const boxes = pieces.map((part) => part.getBoundingClientRect());
  // A seat's own parts are layered on purpose, as are the cards in their slots and the heap's chips.
  const group = (part) => part.closest(".standing:has(.seat), .slot, .heap") ?? part;

  for (const [index, part] of pieces.entries()) {
    const box = boxes[index];
    const isInside =
      Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) > -SLACK;
    if (!isInside) faults.push(`off screen: ${name(part)}`);
    for (const [place, other] of boxes.slice(0, index).entries()) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > SLACK && down > SLACK && group(part) !== group(pieces[place])) {
        faults.push(
          `overlap of ${Math.min(across, down).toFixed(1)}: ${name(part)} / ${name(pieces[place])}`,
        );
      }
    }
  }

  for (const control of all("button, input")) {
    const { width, height, left, top } = control.getBoundingClientRect();
    if (Math.min(width, height) < 44 - 0.01) faults.push(`too small: ${name(control)}`);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!control.contains(hit)) faults.push(`covered: ${name(control)}`);
  }

  for (const words of all(".bar .btn, .amount, .stack, .hand-name, .gauges, .speech")) {
    const spills =
      words.scrollWidth - words.clientWidth > 1 ||
      (words.matches(".btn, .speech") && words.scrollHeight - words.clientHeight > 1);
    if (spills) faults.push(`cut off: ${name(words)}`);
  }

  // What lies before a player is nearer to them than to anyone else, from edge to edge and between middles.
  const gap = (a, b) =>
    Math.hypot(
      Math.max(0, a.left - b.right, b.left - a.right),
      Math.max(0, a.top - b.bottom, b.top - a.bottom),
    );
  const middle = ({ x, y, width, height }) => new DOMRect(x + width / 2, y + height / 2);
  for (const marker of all(".marker")) {
    const own = marker.closest(".chair").querySelector(".seat");
    const box = marker.getBoundingClientRect();
    for (const other of all(".seat")) {
      const [near, far] = [own, other].map((seat) => seat.getBoundingClientRect());
      const isNearer = (part) => gap(part(box), part(near)) + 3 < gap(part(box), part(far));
      if (other !== own && !(isNearer((whole) => whole) && isNearer(middle)))
        faults.push(`as near to another: ${name(marker)} / ${name(other)}`);
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    faults.push("the page scrolls");
  return faults;
}
