import { ask, latest } from "./api.js";
import {
  button, command, fill, linkPicks, markPicked, notice, patch, pick, quiet, reveal, row, tell, within,
} from "./parts.js";

const batch = 200;
const causes = { checkpoint: "Uncommitted work at a prompt", restore: "What a restore replaced" };
const effects =
  { create: "comes back", replace: "is put back as it was", displace: "replaces a folder, which is renamed" };
const askLatest = latest();
const titleOf = (snapshot) => causes[snapshot.cause] ?? snapshot.call;

function snapshotRow(snapshot) {
  const { id, time, files, refs, stashes } = snapshot;
  const some = (items, noun) => items.length && counted(items.length, noun);
  const about = facts(moment(time), some(files, "file"), some(refs, "ref"), stashes && "stashed work");
  const open = () => openSnapshot(id).then(() => reveal("#snapshot"));
  return pick(`snapshot-${id}`, "", open,
    element("div", "", command(titleOf(snapshot)), quiet(about)));
}

// longList draws a batch of rows, and a button for the next.
function longList(items, rowOf) {
  const rows = items.slice(0, batch).map(rowOf);
  if (items.length <= batch) return rows;
  const more = element("li", "", button(`Show more of the other ${(items.length - batch).toLocaleString()}`, () => {
    const next = longList(items.slice(batch), rowOf);
    more.replaceWith(...next);
    next[0].querySelector("button, input")?.focus();
  }, "small"));
  return [...rows, more];
}

function difference(id, path, isOpen) {
  const details = element("details", "", element("summary", "quiet", "What restoring would change"));
  details.addEventListener("toggle", async () => {
    const { diffs } = await ask("undo/plan", { id, paths: [path] });
    const lines = (diff) => diff.patch.trimEnd().split("\n").slice(2);
    details.append(...diffs.map((diff) => (diff.patch ? patch(lines(diff)) : quiet(diff.note))));
  }, { once: true });
  details.open = isOpen;
  return details;
}

async function restore(choice) {
  const { steps, undo } = await ask("undo/restore", choice);
  const failed = (steps ?? []).filter((step) => step.problem).map((step) => `${step.name}: ${step.problem}`);
  const news = failed.length ? `Some of it was left out:\n${failed.slice(0, 8).join("\n")}` : "Restored.";
  tell(news + (undo ? " What it replaced is saved as the newest snapshot." : ""), failed.length ? "ask" : "allow");
  await showUndo(choice.id);
  reveal("#snapshot");
}

async function openSnapshot(id) {
  const plan = await askLatest("undo/plan", { id, whole: true });
  const { snapshot } = plan;
  const files = new Set(snapshot.files);
  const steps = plan.steps ?? [];
  const chosen = new Set();
  const some = button("Restore chosen files", () => restore({ id, paths: [...chosen] }), "primary", "restore-chosen");
  some.disabled = true;
  const stepRow = (step) => {
    const name = element("code", "", within(snapshot.workspace, step.name));
    const isChoice = files.has(step.name) && step.action in effects && !step.problem;
    if (!isChoice) return row("", name,
      quiet(step.problem ? `Left out: ${step.problem}` : `${step.action}, with Restore all`));
    const box = Object.assign(element("input", ""), { type: "checkbox", value: step.name });
    box.addEventListener("change", () => {
      if (!chosen.delete(step.name)) chosen.add(step.name);
      some.disabled = !chosen.size;
    });
    return row("", element("label", "", box, name, element("span", "quiet", ` ${effects[step.action]}`)),
      difference(id, step.name, steps.length <= 5));
  };
  markPicked("#snapshots", `snapshot-${id}`);
  fill("#snapshot", element("div", "stack",
    command(titleOf(snapshot)), quiet(`${moment(snapshot.time)} · ${snapshot.workspace} · ${id}`),
    steps.length
      ? element("div", "tools", some, button("Restore all", () => restore({ id, whole: true }), "", "restore-all"))
      : notice("allow", "Nothing differs from this snapshot."),
    element("ol", "", ...longList(steps, stepRow))));
  find("#snapshot").hidden = false;
}

export async function showUndo(id) {
  const { snapshots, summary } = await ask("undo", { everywhere: find("#everywhere").checked });
  fill("#snapshots",
    snapshots.length ? longList(snapshots, snapshotRow) : element("li", "quiet", "Nothing is saved yet."));
  find("#store").textContent = `The store: ${summary}.`;
  find("#snapshot").hidden = !id && !snapshots.length;
  if (id || snapshots.length) await openSnapshot(id ?? snapshots[0].id);
}

find("#everywhere").addEventListener("change", () => showUndo());
linkPicks("#snapshots", "#snapshot");
