import { ask } from "./api.js";
import { baseName, button, command, fill, heading, notice, quiet, row, tell } from "./parts.js";

const tones = { ok: "allow", warning: "ask", problem: "deny" };
const label = (tone, text) => element("span", `badge ${tone}`, text);

function findingRow({ level, text, fix }) {
  return row(label(tones[level], level), ...prose(text), fix ? quiet(`To mend it: ${fix}`) : "");
}

function gateRow({ id, mode, closed, why }) {
  return row(label(closed ? "deny" : "allow", closed ? "closed" : "open"),
    element("code", "", id), element("span", "quiet", ` ${mode}`), quiet(why));
}

async function loadHealth() {
  const { doctor, switches, gates } = await ask("status");
  fill("#health", doctor.sections.flatMap(({ title, findings }) =>
    [heading(title), element("ul", "", ...findings.map(findingRow))]));
  fill("#switches", switches?.map((line) => element("li", "", notice("ask", `${line}.`))) ??
    element("li", "quiet", "Nothing is switched off."));
  fill("#gates", gates?.map(gateRow) ??
    element("li", "quiet", "No gate is in use. A gate holds something back until a step is done, " +
      "such as a push until the tests pass."));
}

async function adopt(job, question) {
  tell(`Added to ${await ask(job, question)}.`);
  await loadSavings();
}

function suggestionRow(suggestion) {
  const { entry, project, prompts_saved: saves, lifts } = suggestion;
  const gain = `saves ${counted(saves, "prompt")} in ${baseName(project)}`;
  const item = row("", command(entry), quiet(facts(gain, lifts && `lifts ${lifts.join(", ")}`)));
  item.append(button("Allow", () => adopt("status/allow", suggestion), "small"));
  return item;
}

async function loadSavings() {
  fill("#savings", quiet("Counting…"));
  const { approves, gain, suggestions } = await ask("status/savings");
  const saved = gain.prompts
    ? `would have saved ${gain.prompts_saved.toLocaleString()} of ${counted(gain.prompts, "prompt")}`
    : "ends most prompts";
  fill("#savings",
    approves ? notice("allow", '`approve = "work"` is on.') : [
      element("p", "", ...prose(`Approving ordinary work with \`approve = "work"\` ${saved}.`)),
      quiet("That is tests, builds, local git, changes to files and requests to localhost. " +
        "Tests and builds run the project's code, so it is for checkouts that you trust."),
      element("div", "tools", button("Approve it in every project", () => adopt("status/approve"), "", "approve")),
    ],
    suggestions?.length
      ? [heading("Commands that you keep approving"), element("ul", "", ...suggestions.map(suggestionRow))]
      : quiet("Commands that you keep approving will be suggested here."));
}

async function loadWelcome() {
  find("#welcome").hidden = (await ask("start")).hasLog;
}

export const showStatus = () => Promise.all([loadWelcome(), loadHealth(), loadSavings()]);

find("#recheck").addEventListener("click", showStatus);
