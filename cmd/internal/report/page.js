"use strict";
const data = JSON.parse(find("#data").textContent);
const { made, project, only, hours = [], hits = [], refusals = [] } = data;
const gates = data.rules.filter((rule) => rule.gate);
const rules = data.rules.filter((rule) => !rule.gate);
const sum = (counts, keys) => keys.reduce((total, key) => total + counts[key], 0);

function sized(node, property, share) {
  node.style[property] = `${100 * share}%`;
  return node;
}

function drawFigures() {
  const total = hours.reduce((n, hour) => n + sum(hour, verdicts), 0);
  for (const verdict of verdicts) {
    const count = hours.reduce((n, hour) => n + hour[verdict], 0);
    find(`#${verdict}`).textContent = count.toLocaleString();
    find(`#${verdict} + span`).textContent = total ? `${((100 * count) / total).toFixed(1)}% of decisions` : "";
  }
  const days = new Intl.DateTimeFormat([], { dateStyle: "medium" });
  const period = total
    ? `${counted(total, "decision")}, ${days.formatRange(hours[0].start * 1000, hours.at(-1).start * 1000)}`
    : "No decisions yet";
  find("#period").textContent = facts(period, only);
  find("#made").textContent = `Made ${moment(made)}, with the rules and gates of ${project}.`;
}

// periods groups the hours into at most 60 bars, and keeps the empty ones.
function periods() {
  const first = new Date(hours[0].start * 1000);
  const span = (hours.at(-1).start - hours[0].start) / 3600;
  const days = span < 48 ? 0 : Math.ceil((span / 24 + 2) / 60);
  const start = (i) => (days
    ? new Date(first.getFullYear(), first.getMonth(), first.getDate() + i * days)
    : new Date(+first + i * 3600e3));
  const style = days ? { month: "short", day: "numeric" } : { hour: "numeric", minute: "2-digit" };
  const format = new Intl.DateTimeFormat([], style);
  const bars = [];
  for (const hour of hours) {
    while (start(bars.length) <= hour.start * 1000) {
      bars.push({ label: format.format(start(bars.length)), allow: 0, pass: 0, ask: 0, deny: 0 });
    }
    for (const verdict of verdicts) bars.at(-1)[verdict] += hour[verdict];
  }
  return bars;
}

function drawChart() {
  if (!hours.length) return find("#chart").append(element("p", "quiet", "Decisions appear once the hook has run."));
  const bars = periods();
  const most = Math.max(...bars.map((bar) => sum(bar, verdicts)));
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  const step = [1, 2, 5, 10].map((n) => n * power).find((n) => 4 * n >= most);
  const top = step * Math.ceil(most / step);
  const plot = element("div", "plot");
  for (let level = 0; level <= top; level += step) {
    const line = element("div", "level", element("span", "quiet", level.toLocaleString()));
    plot.append(sized(line, "bottom", level / top));
  }
  const labelEvery = Math.ceil(bars.length / 8);
  bars.forEach((bar, i) => {
    const pieces = verdicts.filter((v) => bar[v]).map((v) => sized(element("i", v), "height", bar[v] / top));
    const period = element("div", "period", ...pieces);
    period.role = "img";
    period.title = `${bar.label}: ${verdicts.map((v) => `${bar[v]} ${v}`).join(", ")}`;
    const classes = i % (2 * labelEvery) ? "quiet minor" : "quiet";
    if (i % labelEvery === 0) period.append(element("span", classes, bar.label));
    plot.append(period);
  });
  find("#chart").append(plot);
}

const kinds = ["deny", "ask", "noted"];
const ranked = hits.toSorted((a, b) => sum(b, kinds) - sum(a, kinds));

function refusalRow(refusal) {
  return element("li", `row ${refusal.verdict}`, badge(refusal.verdict), element("div", "",
    element("code", "command", refusal.subject),
    ...refusal.reasons.map((reason) => element("p", "", element("code", "id", reason.rule), ...prose(reason.text))),
    element("p", "quiet", facts(moment(refusal.time), refusal.dir, refusal.id))));
}

function hitRow(hit) {
  const share = (kind) => sized(element("i", kind), "width", hit[kind] / sum(ranked[0], kinds));
  const row = element("li", "",
    element("div", "tally", element("code", "", hit.id), element("span", "quiet", sum(hit, kinds).toLocaleString())),
    element("div", "meter", ...kinds.map(share)));
  row.title = `${hit.deny} denied, ${hit.ask} asked, ${hit.noted} only noted`;
  return row;
}

function gateRow(gate) {
  const hit = hits.find((candidate) => candidate.id === gate.id);
  const times = counted(hit ? hit.deny + hit.ask : 0, "time");
  return element("li", "row", element("div", "",
    element("code", "command", gate.id),
    element("p", "", ...prose(gate.reason ?? "")),
    element("p", "quiet", facts(gate.mode, gate.layer, `held back ${times}`))));
}

function ruleRow(rule) {
  return element("li", "row", badge(rule.verdict ?? ""), element("code", "", rule.id),
    element("div", "", ...prose(rule.reason ?? rule.description ?? "")),
    element("span", "quiet", facts(rule.mode, rule.layer)));
}

const lists = [
  { id: "refusals", items: refusals.toReversed(), row: refusalRow, first: 8, none: "Nothing was refused.",
    words: (r) => [r.id, r.subject, r.dir, ...r.reasons.flatMap((reason) => [reason.rule, reason.text])] },
  { id: "top", items: ranked, row: hitRow, first: 8, none: "No rule has applied.", words: (hit) => [hit.id] },
  { id: "gates", items: gates, row: gateRow, first: 8, none: "No gate is in use.", words: ruleWords },
  { id: "rules", items: rules, row: ruleRow, first: 10, none: "No rule is in force.", words: ruleWords },
];

function drawList(list, limit = list.first) {
  const verdict = find("#verdict").value;
  const hasVerdict = (item) => !verdict || item.verdict === verdict || item[verdict] > 0;
  const chosen = list.items.filter((item) => hasVerdict(item) && holdsAll(list.words(item), find("#search").value));
  const rows = chosen.slice(0, limit).map(list.row);
  if (!chosen.length) rows.push(element("li", "quiet", list.items.length ? "Nothing matches the filter." : list.none));
  if (chosen.length > limit) {
    const more = element("button", "", `Show ${Math.min(100, chosen.length - limit)} more`);
    more.addEventListener("click", () => drawList(list, limit + 100));
    rows.push(element("li", "", more));
  }
  find(`#${list.id} ol`).replaceChildren(...rows);
  const isCut = list.id === "refusals" && hours.reduce((n, hour) => n + hour.ask + hour.deny, 0) > refusals.length;
  const all = (isCut ? "the last " : "") + list.items.length.toLocaleString();
  const isFiltered = chosen.length < list.items.length;
  find(`#${list.id} .count`).textContent = isFiltered ? `${chosen.length.toLocaleString()} of ${all}` : all;
}

const drawLists = () => lists.forEach((list) => drawList(list));
find(".filter").addEventListener("input", drawLists);
drawFigures();
drawChart();
drawLists();
