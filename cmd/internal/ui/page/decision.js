import { ask, latest } from "./api.js";
import { button, command, fill, heading, meanings, notice, quiet, reveal, row, tell, tree } from "./parts.js";
import { amend } from "./editor.js";

const askLatest = latest();

function ruleRow(rule) {
  const about = facts(rule.layer, rule.mode !== "enforce" && `${rule.mode} mode`, rule.granted && "granted", rule.path);
  return row(badge(rule.verdict ?? ""), element("code", "", rule.id), element("p", "", ...prose(rule.reason ?? "")),
    quiet(about));
}

async function grant(id) {
  const until = new Date(await ask("activity/grant", { id })).toLocaleTimeString([], { timeStyle: "short" });
  tell(`Granted once, until ${until}. Tell the agent to run exactly that again.`);
}

const startRule = (rule) => amend("user", (text) => (text.trim() ? `${text.replace(/\n*$/, "")}\n\n${rule}` : rule));

export async function openDecision(id) {
  const { record, subject, tree: branches, verdictNow, noGrant, rule } = await askLatest("activity/decision", { id });
  const isRefusal = record.verdict === "ask" || record.verdict === "deny";
  const actions = [
    isRefusal && !noGrant && button("Grant once", () => grant(id), "primary", "grant"),
    isRefusal && record.tool && button("Start a rule from it", () => startRule(rule), "", "start-rule"),
    record.snapshot && button("See what was saved", () => (location.hash = `undo/${record.snapshot}`), "", "see-saved"),
  ].filter(Boolean);
  const pieces = [
    element("h2", `verdict ${record.verdict ?? "noted"}`, meanings[record.verdict] ?? "Noted"),
    command(subject),
    quiet(facts(moment(record.time), record.client, record.cwd, record.id)),
    actions.length && element("div", "tools", ...actions),
    isRefusal && noGrant && quiet(`It can't be granted: ${noGrant}.`),
    record.rules && [heading("Rules that applied"), element("ol", "", ...record.rules.map(ruleRow))],
    branches && [heading("Its parts, as judged now"), tree(branches)],
    branches && verdictNow !== record.verdict && notice("pass", `Today it would get \`${verdictNow}\`.`),
    record.redacted && quiet("The log holds this call only in part, as it keeps out secrets and files' contents."),
  ];
  fill("#decision", element("div", "stack", ...pieces.flat().filter(Boolean)));
  reveal("#decision");
}
