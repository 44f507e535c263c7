import { ask, latest } from "./api.js";
import { afterTyping, button, fill, option, patch, sentence, tell } from "./parts.js";
import { showFlips } from "./flips.js";

const editor = find("#editor");
const layers = { managed: "Managed", user: "Yours, in every project", project: "This project" };
const drafts = new Map(); // by path: the unsaved text, and as base the text on disk that it started from
const hints = {
  policy: '# Nothing here yet. For instance:\n# deny = ["git commit --no-verify"]\n# allow = ["make test"]',
  program: '# For instance:\n# about = "Our deploy tool"\n#\n# [[sub]]\n# name = "status"\n# kind = "read"',
};
const askCheck = latest();
const started = new Map(); // by path: the new files, which the disk may not have yet
let files = [];
let file;
let remarks = [];

// A text area knows only \n, so a file's own line ends are put back.
const shown = (text) => text.replace(/\r\n?/g, "\n");
const asSaved = (text, base) => (base.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);

function draft() {
  const { text, base } = drafts.get(file.path) ?? { text: shown(file.text), base: file.text };
  return { path: file.path, layer: file.layer, name: file.name, text: asSaved(text, base), base };
}

function drawState() {
  const isEdited = drafts.has(file.path);
  const states = [
    file.path, !file.exists && "made when you save", isEdited && "unsaved changes",
    file.locked && `read-only: ${file.locked}`, !file.trusted && "not trusted, so it only tightens",
  ];
  find("#file-state").textContent = facts(...states);
  for (const id of ["#save", "#discard", "#show-flips"]) find(id).disabled = !isEdited;
  const tones = new Map(remarks.map(({ line, isFault }) => [line, isFault ? "deny" : "ask"]));
  const lines = editor.value.split("\n").map((_, i) => element("div", tones.get(i + 1) ?? "", String(i + 1)));
  fill("#gutter", lines);
  find("#gutter").scrollTop = editor.scrollTop;
}

function goTo(line) {
  const lines = editor.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  editor.focus();
  editor.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  editor.scrollTop = ((line - 5) / lines.length) * editor.scrollHeight;
}

async function check() {
  remarks = await askCheck("policy/check", draft());
  fill("#remarks", remarks.map(({ line, message, isFault }) => element("li", `notice ${isFault ? "deny" : "ask"}`,
    line ? button(`Line ${line}`, () => goTo(line), "small") : "", ...prose(message))));
  if (!remarks.length) fill("#remarks", element("li", "quiet", "No faults."));
  drawState();
}

const checkSoon = afterTyping(check);

function noteEdit() {
  const base = drafts.get(file.path)?.base ?? file.text;
  if (editor.value === shown(base)) drafts.delete(file.path);
  else drafts.set(file.path, { text: editor.value, base });
  fill("#flips");
  drawState();
  checkSoon();
}

function open(chosen) {
  if (chosen.path !== file?.path) {
    remarks = [];
    fill("#flips");
  }
  file = chosen;
  const text = drafts.get(file.path)?.text ?? shown(file.text);
  if (editor.value !== text) editor.value = text;
  editor.placeholder = file.name.startsWith("programs/") ? hints.program : hints.policy;
  editor.readOnly = Boolean(file.locked);
  find("#files").value = file.path;
  find("#conflict").hidden = true;
  drawState();
  checkSoon();
}

// loadFiles reads the disk again. Drafts stay.
export async function loadFiles(wanted) {
  files = await ask("policy");
  for (const each of files) started.delete(each.path);
  files.push(...started.values());
  fill("#files", files.map((each) => option(each.path, `${layers[each.layer]}: ${each.name}`)));
  open(files.find((each) => each.path === (wanted ?? file?.path)) ?? files.find((each) => each.layer === "user"));
}

function offerNewFile(isOffered) {
  find("#new-form").hidden = !isOffered;
  find("#new-file").ariaExpanded = String(isOffered);
  if (isOffered) find("#new-place").focus();
}

async function startFile(event) {
  event.preventDefault();
  const [layer, folder] = find("#new-place").value.split(" ");
  const name = `${folder}/${find("#new-name").value.trim().replace(/\.toml$/, "")}.toml`;
  const added = await ask("policy/new", { layer, name });
  started.set(added.path, added);
  offerNewFile(false);
  await loadFiles(added.path);
  editor.focus();
}

// amend changes the text of a layer's main file, and shows it unsaved.
export async function amend(layer, change) {
  await loadFiles();
  open(files.findLast((each) => each.layer === layer && each.name === "config.toml"));
  if (file.locked) throw new Error(`${file.path} can't be edited: ${file.locked}`);
  editor.value = await change(editor.value);
  noteEdit();
  addEventListener("hashchange", () => goTo(editor.value.split("\n").length), { once: true });
  location.hash = "policy";
  tell("Added to the editor. Nothing changes until you save.");
}

function discard() {
  drafts.delete(file.path);
  fill("#flips");
  editor.focus();
  return loadFiles();
}

async function showConflict(message) {
  await loadFiles();
  const overwrite = () => {
    drafts.set(file.path, { text: editor.value, base: file.text });
    return save();
  };
  fill("#conflict", element("p", "", `${sentence(message)} It now reads:`),
    patch(shown(file.text).split("\n").map((line) => ` ${line}`)),
    element("div", "tools", button("Take this, and drop mine", discard),
      button("Replace it with mine", overwrite, "", "overwrite")));
  find("#conflict").hidden = false;
  find("#conflict").scrollIntoView({ block: "nearest" });
}

async function save() {
  const saved = draft();
  try {
    await ask("policy/save", saved);
  } catch (error) {
    if (error.status !== 409) throw error;
    return showConflict(error.message);
  }
  // What was typed during the save is still a draft.
  const now = drafts.get(saved.path);
  if (now && shown(saved.text) !== now.text) now.base = saved.text;
  else drafts.delete(saved.path);
  tell(`Saved ${saved.path}.`);
  editor.focus();
  dispatchEvent(new Event("policychange"));
}

editor.addEventListener("input", noteEdit);
editor.addEventListener("scroll", () => (find("#gutter").scrollTop = editor.scrollTop));
editor.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  find("#save").click();
});
find("#files").addEventListener("change", (event) => open(files.find((each) => each.path === event.target.value)));
find("#save").addEventListener("click", save);
find("#discard").addEventListener("click", discard);
find("#show-flips").addEventListener("click", () => showFlips(draft));
find("#new-file").addEventListener("click", () => offerNewFile(find("#new-form").hidden));
find("#new-form").addEventListener("submit", startFile);
addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
