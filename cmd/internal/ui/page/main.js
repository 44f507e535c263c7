import { ask, enter, isOpen } from "./api.js";
import { sentence, tell } from "./parts.js";
import { showActivity } from "./activity.js";
import { showUndo } from "./undo.js";
import { showTry } from "./try.js";
import { showPolicy } from "./policy.js";
import { showStatus } from "./status.js";

const views = { activity: showActivity, undo: showUndo, try: showTry, policy: showPolicy, status: showStatus };

// Every failed job ends here, so no view needs a catch of its own.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (isOpen()) tell(sentence(event.reason.message), "deny");
});

function showView() {
  const [wanted, id] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(views, wanted) ? wanted : "activity";
  for (const link of document.querySelectorAll("nav a")) {
    const isShown = link.hash === `#${name}`;
    link.ariaCurrent = isShown ? "page" : null;
    find(`${link.hash}-view`).hidden = !isShown;
    if (isShown) document.title = `${link.textContent} · shellgate`;
  }
  views[name](id);
}

async function start() {
  const { project, hasLog } = await ask("start");
  find("#project").textContent = project;
  find("nav").hidden = false;
  if (!location.hash && !hasLog) history.replaceState(null, "", "#status");
  addEventListener("hashchange", showView);
  showView();
}

addEventListener("unlocked", start);
enter();
