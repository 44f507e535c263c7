// The tab's key lives in this variable. A reload takes it over through storage, and at once swaps it for another.
let key = "";

const post = (job, question, secret, keepalive = false) => fetch(`/api/${job}`, {
  method: "POST", keepalive, headers: { Authorization: `Bearer ${secret}` }, body: JSON.stringify(question),
});

function showClosed(text, takesToken) {
  if (!isOpen() && takesToken === !find("#token").hidden) return;
  find("#closed p").replaceChildren(...prose(text));
  find("#closed").hidden = false;
  find("#token").hidden = !takesToken;
  find("#token").focus();
}

export const isOpen = () => find("#closed").hidden;

// ask gives a job's answer, or throws an error with its words and its status.
export async function ask(job, question = {}) {
  const used = key;
  const response = await post(job, question, used).catch(() => null);
  if (!response) {
    showClosed("The page has ended, as it does when idle. Copy any unsaved text, and run `shellgate ui` again.", false);
  } else if (response.status === 403 && used === key) {
    showLocked();
  }
  if (!response || response.status === 403) throw new Error("The page is closed.");
  if (!response.ok) throw Object.assign(new Error((await response.text()).trim()), { status: response.status });
  if (used === key) find("#closed").hidden = true;
  return response.json();
}

const showLocked = () =>
  showClosed("This tab is locked. Paste the last address that `shellgate ui` printed in your terminal.", true);

// unlock swaps a token, or the key from before a reload, for a new key.
async function unlock(secret) {
  const response = await post("enter", {}, secret);
  if (!response.ok) return false;
  key = await response.json();
  find("#closed").hidden = find("#spent").hidden = true;
  dispatchEvent(new Event("unlocked"));
  return true;
}

export async function enter() {
  // A browser may load an address while it is still being typed, which must not use the token up.
  if (document.prerendering) await new Promise((shown) => document.addEventListener("prerenderingchange", shown));
  const token = new URLSearchParams(location.search).get("token");
  const secret = token ?? sessionStorage.getItem("handover");
  sessionStorage.clear();
  history.replaceState(null, "", `/${location.hash}`);
  if (secret && (await unlock(secret))) return;
  showLocked();
  find("#spent").hidden = !token;
}

find("#token").addEventListener("input", async ({ target, inputType }) => {
  const token = target.value.match(/[A-Z2-7]{26,}/)?.[0];
  if (!token && inputType !== "insertFromPaste") return;
  target.value = "";
  find("#spent").hidden = await unlock(token);
});
addEventListener("pagehide", () => {
  sessionStorage.setItem("handover", key);
  post("leave", {}, key, true).catch(() => {});
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

// latest makes an ask whose answer never comes if a newer one was sent meanwhile.
export function latest() {
  let newest;
  return (job, question) => new Promise((resolve, reject) => {
    const own = (newest = ask(job, question));
    own.then((answer) => own === newest && resolve(answer), (error) => own === newest && reject(error));
  });
}
