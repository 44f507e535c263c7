import { ask, latest } from "./api.js";
import { button, fill, notice, patch, quiet, tell, within } from "./parts.js";

const askReview = latest();

function stateOf({ IsRun, IsNew, Differs }) {
  if (!Differs) return "Trusted as it is.";
  if (IsRun) return `The policy runs this file, which ${IsNew ? "is new" : "has changed"}. Read it first.`;
  return IsNew ? "Not trusted yet." : "Changed since you trusted it.";
}

function changeOf(change) {
  const lines =
    [...(change.Removed ?? []).map((line) => `- ${line}`), ...(change.Added ?? []).map((line) => `+ ${line}`)];
  const name = element("code", "", within(find("#project").textContent, change.Path));
  return element("div", "", name, quiet(stateOf(change)), lines.length ? patch(lines) : "");
}

async function act(job, review, news) {
  try {
    await ask(job, review);
    tell(news);
  } finally {
    dispatchEvent(new Event("policychange"));
  }
}

export async function loadTrust() {
  const { changes, trustsCode, seal, error } = await askReview("trust").catch(({ message }) => ({ error: message }));
  const give = () => act("trust/give", { seal },
    "Trusted. If it changes its meaning, it only tightens until you trust it again.");
  const revoke = () => act("trust/revoke", {}, "The project's policy now only tightens.");
  const isPending = changes ? changes.some((change) => change.Differs) : !error && !trustsCode;
  const hasTrust = trustsCode || changes?.some((change) => !change.IsNew);
  const ofCode = trustsCode ? "It is trusted, so" : "With trust,";
  fill("#trust", element("h2", "", "Trust"),
    quiet("A project's policy comes with its code. It can only tighten the guard until you trust it."),
    error && notice("deny", error),
    !error && !changes && quiet(`This project has no policy file. ${ofCode} your gates may build its code.`),
    (changes ?? []).map(changeOf),
    element("div", "tools",
      isPending ? button("Trust as shown", give, changes ? "primary" : "", "give-trust") : "",
      hasTrust || error ? button("Take trust back", revoke, "", "revoke-trust") : ""));
}
