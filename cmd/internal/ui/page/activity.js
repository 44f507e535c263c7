import { ask, isOpen, latest } from "./api.js";
import { afterTyping, baseName, button, command, fill, linkPicks, markPicked, option, pick, quiet } from "./parts.js";
import { openDecision } from "./decision.js";

const pageRows = 50;
const titles = { allow: "Approved", pass: "Left to the client", ask: "Asked", deny: "Denied" };
const wanted = new Set();
const askLatest = latest();
let skip = 0;
let picked = "";
let drawn = "";

function search() {
  const hours = find("#period").value;
  return {
    text: find("#search").value, project: find("#projects").value, session: find("#conversations").value,
    since: hours ? new Date(Date.now() - hours * 3600e3) : null, verdicts: [...wanted], skip,
  };
}

function figure(verdict, count) {
  const toggle = () => {
    if (!wanted.delete(verdict)) wanted.add(verdict);
    turnTo(0);
  };
  const node = button(element("span", "quiet", titles[verdict]), toggle, `card ${verdict}`, `only-${verdict}`);
  node.append(element("strong", "", count.toLocaleString()));
  node.ariaPressed = String(wanted.has(verdict));
  return node;
}

// offer leaves a list alone that is unchanged, as redrawing would close it under the pointer.
function offer(selector, all, options) {
  const select = find(selector);
  const values = options.map((each) => each.value).sort().join("\n");
  if (select.dataset.values === values) return;
  const chosen = select.value;
  select.dataset.values = values;
  select.replaceChildren(option("", all), ...options);
  select.value = options.some((each) => each.value === chosen) ? chosen : "";
}

function decisionRow(decision) {
  const id = `decision-${decision.id}`;
  const open = () => {
    markPicked("#decisions", (picked = id));
    openDecision(decision.id);
  };
  const { time, project, rules, saved } = decision;
  const about = facts(moment(time), baseName(project), ...rules, saved && "saved for undo");
  return pick(id, decision.verdict, open, badge(decision.verdict),
    element("div", "", command(decision.subject), quiet(about)));
}

function draw(activity) {
  const { rows, chosen, all, skipped, counts, projects, conversations } = activity;
  const signature = JSON.stringify([activity, [...wanted], skip]);
  if (signature === drawn) return;
  drawn = signature;
  fill("#activity-view .figures", verdicts.map((verdict) => figure(verdict, counts[verdict])));
  offer("#projects", "All projects", projects.map((project) => option(project, project)));
  offer("#conversations", "All conversations", conversations.map(({ id, client, last }) =>
    option(id, `${moment(last)} · ${client} · ${id.slice(0, 8)}`)));
  const none = all ? "Nothing matches the filters." :
    "Nothing yet. Decisions appear here as the agent works; Status leads through set-up.";
  fill("#decisions", rows.length ? rows.map(decisionRow) : element("li", "quiet", none));
  markPicked("#decisions", picked);
  const range = rows.length &&
    `${(skip + 1).toLocaleString()}–${(skip + rows.length).toLocaleString()} of ${chosen.toLocaleString()}`;
  find("#chosen").textContent = facts(range, !skip && "live", skipped && counted(skipped, "unreadable line"));
  find("#newer").disabled = skip === 0;
  find("#older").disabled = skip + pageRows >= chosen;
}

async function turnTo(first) {
  skip = Math.max(0, first);
  draw(await askLatest("activity", search()));
}

export const showActivity = () => turnTo(skip);

// follow keeps the newest page live. Older ones hold still, to be read.
async function follow() {
  const filters = () => JSON.stringify({ ...search(), since: find("#period").value });
  const before = filters();
  const isWatched = !document.hidden && !find("#activity-view").hidden;
  if (isOpen() && isWatched && !skip) {
    const activity = await ask("activity/live", search()).catch(() => null);
    if (activity && filters() === before) draw(activity);
  }
  setTimeout(follow, 2000);
}

async function download(format) {
  const text = await ask("activity/export", { ...search(), format });
  // Without the mark, a spreadsheet takes UTF-8 for its system's own encoding.
  const href = URL.createObjectURL(new Blob([format === "csv" ? "\ufeff" : "", text]));
  Object.assign(document.createElement("a"), { href, download: `shellgate-log.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60e3);
}

async function turnBy(rows) {
  await turnTo(skip + rows);
  find("#decisions button")?.focus();
}

find("#projects").addEventListener("input", () => (find("#conversations").value = ""));
find("#activity-view [role=search]").addEventListener("input", afterTyping(() => turnTo(0)));
find("#newer").addEventListener("click", () => turnBy(-pageRows));
find("#older").addEventListener("click", () => turnBy(pageRows));
find("#export-csv").addEventListener("click", () => download("csv"));
find("#export-jsonl").addEventListener("click", () => download("jsonl"));
linkPicks("#decisions", "#decision");
follow();
