import { ask, latest } from "./api.js";
import {
  afterTyping, button, fill, heading, meanings, notice, option, quiet, row, sentence, tree, ways,
} from "./parts.js";
import { amend } from "./editor.js";

// Each kind of call: the labels of its fields, some samples, and the call that they make.
const kinds = {
  bash: {
    label: "Bash", text: "A Bash command", call: (_, text) => ({ text }),
    samples: [["", "git log | head"], ["", "npm test && git push --force"], ["", "sudo sh -c 'rm -rf ~'"]],
  },
  powershell: {
    label: "PowerShell", text: "A PowerShell command",
    call: (_, command) => ({ tool: "PowerShell", input: JSON.stringify({ command }) }),
    samples: [["", "Get-ChildItem | Select-Object Name"], ["", "Remove-Item -Recurse -Force ~"]],
  },
  edit: {
    label: "File edit", name: "The file's path", text: "The new text",
    call: (file, content) => ({ tool: "Edit", file, content }),
    samples: [["README.md", "Hello"], [".git/hooks/pre-commit", "exit 0"]],
  },
  tool: {
    label: "Tool call", name: "The tool's name", text: "Its arguments, as JSON",
    call: (tool, input) => ({ tool, input }),
    samples: [["mcp__postgres__query", '{"sql": "drop table users"}'], ["Read", '{"file_path": "~/.ssh/id_rsa"}']],
  },
  prompt: { label: "Prompt", text: "What you would tell the agent", call: (_, prompt) => ({ prompt }), samples: [] },
};
const [name, text] = [find("#try-name"), find("#try-text")];
const askLatest = latest();
let kind = kinds.bash;

function appliedRow(rule) {
  return row(badge(rule.verdict ?? ""), element("code", "", rule.id),
    element("span", "quiet", ` ${rule.layer} · ${rule.mode}`), ...ways(rule));
}

function trialRow(trial) {
  const tones = { yes: "allow", no: "deny", unsure: "ask" };
  const keys = trial.keys.map(({ key, result, error }) =>
    element("span", `badge key ${tones[result] ?? "noted"}`, `${key}: ${result} ${error ?? ""}`));
  return row(element("span", `badge ${trial.matched ? "pass" : "noted"}`, trial.matched ? "match" : "no"),
    element("code", "", trial.rule), element("p", "quiet", element("code", "", trial.selector)), ...keys);
}

function keeper(call, verdict) {
  const expected = element("select", "", ...verdicts.map((each) => option(each, `must get ${each}`)));
  Object.assign(expected, { value: verdict, ariaLabel: "The verdict that the example must get" });
  const keep = () => amend("project", (file) => ask("try/example", { text: file, call, verdict: expected.value }));
  return element("div", "tools", button("Keep as an example", keep, "", "keep"), expected,
    quiet("`shellgate validate` then fails if the policy ever says otherwise."));
}

async function judge() {
  const isBlank = () => !(kind.name ? name : text).value.trim();
  find("#tried").hidden = isBlank();
  if (isBlank()) return fill("#tried");
  const call = kind.call(name.value, text.value);
  const { verdict, reason, tree: branches, saves, applied, trials, error } =
    await askLatest("try", call).catch((failure) => ({ error: failure.message }));
  if (error) return fill("#tried", notice("pass", sentence(error)));
  fill("#tried",
    element("div", "tools", badge(verdict), element("h2", `verdict ${verdict}`, meanings[verdict])),
    reason && notice(verdict, reason),
    saves && quiet(`Saved first, for Undo: ${counted(saves.length, "item")}, such as ${saves[0]}`),
    branches && [heading("Part by part"), tree(branches)],
    applied && [heading("Rules that apply, and what sets them off"), element("ol", "", ...applied.map(appliedRow))],
    trials.length && [heading("Your rules, key by key"), element("ol", "", ...trials.map(trialRow))],
    keeper(call, verdict));
}

function put(sample) {
  [name.value, text.value] = sample;
  judge();
}

function choose(chosen) {
  kind = chosen;
  Object.assign(name, { hidden: !kind.name, placeholder: kind.name ?? "", ariaLabel: kind.name });
  Object.assign(text, { placeholder: kind.text, ariaLabel: kind.text });
  fill("#samples", kind.samples.length && element("span", "quiet", "For instance"),
    kind.samples.map((sample) => button(element("code", "", sample[0] || sample[1]), () => put(sample), "small")));
  put(["", ""]);
}

fill("#kinds", Object.entries(kinds).map(([id, each]) => {
  const radio = Object.assign(element("input", ""),
    { type: "radio", name: "kind", id: `kind-${id}`, checked: each === kind });
  radio.addEventListener("change", () => choose(each));
  return element("label", "", radio, each.label);
}));
for (const field of [name, text]) field.addEventListener("input", afterTyping(judge));
choose(kind);

export function showTry() {
  (kind.name ? name : text).focus();
  judge();
}
