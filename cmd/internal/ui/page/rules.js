import { ask, latest } from "./api.js";
import { button, fill, option, quiet, row, tell, ways } from "./parts.js";

const modes = { enforce: "Enforce", warn: "Only warn", audit: "Only log", off: "Off" };
const few = 12;
const askRules = latest();
let rules = [];
let limit = few;

async function setMode(id, mode) {
  try {
    tell((await ask("rules/mode", { id, mode })).join("\n"));
  } finally {
    dispatchEvent(new Event("policychange"));
  }
}

function ruleRow(rule) {
  const details = element("details", "",
    element("summary", "", element("code", "", rule.id),
      element("span", "quiet", ` ${facts(rule.layer, rule.gate && "gate")}`)));
  details.addEventListener("toggle", async () => {
    details.append(...(await ask("rules/explain", { id: rule.id })).flatMap(ways));
  }, { once: true });
  const item = row(badge(rule.verdict ?? ""), details,
    element("p", "", ...prose(rule.reason ?? rule.description ?? "")));
  const select = element("select", "small", ...Object.entries(modes).map(([mode, label]) => option(mode, label)));
  Object.assign(select, { id: `mode-${rule.id}`, value: rule.mode, ariaLabel: `Mode of ${rule.id}` });
  select.addEventListener("change", () => setMode(rule.id, select.value));
  item.append(select);
  return item;
}

function drawRules(most) {
  limit = most;
  const chosen = rules.filter((rule) => holdsAll(ruleWords(rule), find("#rule-search").value));
  find("#rule-count").textContent = `${chosen.length} of ${rules.length}`;
  fill("#rule-list", chosen.slice(0, limit).map(ruleRow),
    !chosen.length && element("li", "", quiet("No rule matches.")),
    chosen.length > limit &&
      element("li", "", button(`Show all ${chosen.length}`, () => drawRules(Infinity), "small")));
}

export async function loadRules() {
  rules = await askRules("rules");
  drawRules(limit);
}

find("#rule-search").addEventListener("input", () => drawRules(few));
