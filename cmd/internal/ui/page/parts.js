// The pieces that several views are drawn from.

export const meanings = {
  allow: "Approved, with no prompt",
  pass: "Left to the client's own permissions",
  ask: "You are asked first",
  deny: "Refused",
};

export const quiet = (text) => element("p", "quiet", ...prose(text));
export const notice = (tone, text) => element("p", `notice ${tone}`, ...prose(text));
export const heading = (text) => element("h3", "", text);
export const command = (text) => element("code", "command", text);
export const row = (lead, ...children) => element("li", "row", lead, element("div", "", ...children));
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
export const baseName = (path) => path.split("/").at(-1) || path;
export const option = (value, label) => Object.assign(element("option", "", label), { value });
export const within = (folder, path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path);

export function button(label, action, classes = "", id = "") {
  const node = element("button", classes, label);
  if (id) node.id = id;
  node.addEventListener("click", action);
  return node;
}

// fill replaces a node's content, leaving out the pieces that don't apply. The keyboard keeps its place.
export function fill(selector, ...children) {
  const node = find(selector);
  const focused = node.contains(document.activeElement) && document.activeElement.id;
  node.replaceChildren(...children.flat().filter(Boolean));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

let newsTimer;

// tell shows what came of an action. A failure stays until it is closed.
export function tell(text, tone = "allow") {
  const close = () => fill("#news");
  fill("#news", element("div", `notice ${tone}`, element("span", "", ...prose(text)), button("Close", close, "small")));
  clearTimeout(newsTimer);
  if (tone === "allow") newsTimer = setTimeout(close, 8000);
}

export function afterTyping(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 180);
  };
}

// pick is a row of a list that opens beside it.
export function pick(id, tone, open, ...children) {
  const node = element("button", `row ${tone}`, ...children);
  node.id = id;
  node.addEventListener("click", open);
  return element("li", "", node);
}

export function markPicked(list, id) {
  for (const node of find(list).querySelectorAll("button")) node.ariaCurrent = String(node.id === id);
}

// linkPicks lets the arrow keys walk a list, and Escape lead back to it from what it opened.
export function linkPicks(list, detail) {
  find(list).addEventListener("keydown", (event) => {
    const item = event.target.closest("li");
    const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.querySelector("button")?.focus();
  });
  find(detail).addEventListener("keydown", (event) => {
    if (event.key === "Escape") find(`${list} [aria-current=true]`)?.focus();
  });
}

// reveal moves to what a pick opened. The page scrolls only where that is below the list, in a narrow window.
export function reveal(detail) {
  const node = find(detail);
  node.scrollTop = 0;
  node.focus({ preventScroll: getComputedStyle(node).position === "sticky" });
}

export function tree(branches) {
  return element("ol", "tree", ...branches.map((branch) => {
    const item = row(badge(branch.verdict), command((branch.depth ? "└ " : "") + branch.source), quiet(branch.why));
    item.lastChild.style.paddingLeft = `${Math.min(Math.max(branch.depth - 1, 0), 6) * 16}px`;
    return item;
  }));
}

export function patch(lines) {
  const tones = { "+": "allow", "-": "deny", "@": "noted" };
  return Object.assign(element("pre", "", ...lines.map((line) => element("span", tones[line[0]] ?? "", line))),
    { tabIndex: 0 });
}

// ways lists what sets a rule off. A built-in one may be shared by a hundred programs.
export function ways(explanation) {
  const few = 4;
  const more = explanation.applies.length - few;
  const lines = explanation.applies.slice(0, few).map((way) => element("p", "quiet", element("code", "", way)));
  return more > 0 ? [...lines, quiet(`and ${counted(more, "other way")}`)] : lines;
}
