// What the report and the page of `shellgate ui` both draw with.
"use strict";
const find = (selector) => document.querySelector(selector);
const verdicts = ["allow", "pass", "ask", "deny"];
const counted = (n, noun) => `${n.toLocaleString()} ${noun}${n === 1 ? "" : "s"}`;
const moment = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const facts = (...pieces) => pieces.filter(Boolean).join(" · ");
const ruleWords = (rule) => [rule.id, rule.verdict, rule.mode, rule.layer, rule.reason, rule.description];

// holdsAll reports whether each word of a search is somewhere in the texts.
function holdsAll(texts, search) {
  const whole = texts.join("\n").toLowerCase();
  return search.toLowerCase().split(/\s+/).every((term) => whole.includes(term));
}

// Strings become text nodes, so nothing from the log is ever read as markup. Marks that reorder a line are shown.
function element(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  const shown = (child) => (typeof child === "string" ? child.replace(/\p{Bidi_Control}/gu, "\ufffd") : child);
  node.append(...children.map(shown));
  return node;
}

const badge = (verdict) => element("span", `badge ${verdict}`, verdict || "note");
const prose = (text) => text.split(/`([^`]+)`/).map((piece, i) => (i % 2 ? element("code", "", piece) : piece));
