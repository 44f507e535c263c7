// The tab's key lives in this variable. A reload takes it over through storage, and at once swaps it for another.
let key = "";

const post = (job, question, secret, keepalive = false) => fetch(`/api/${job}`, {
  method: "POST", keepalive, headers: { Authorization: `Bearer ${secret}` }, body: JSON.stringify(question),
});

function showClosed(text) {
  find("#closed").replaceChildren(...prose(text));
  find("#closed").hidden = false;
}

export const isOpen = () => find("#closed").hidden;

// ask gives a job's answer, or throws an error with its words and its status.
export async function ask(job, question = {}) {
  const response = await post(job, question, key).catch(() => null);
  if (!response || response.status === 403) {
    showClosed(response
      ? "This tab is locked. Open the address that `shellgate ui` printed in your terminal."
      : "The page has ended, as it does when it is idle. Copy any unsaved text, then run `shellgate ui` again.");
    throw new Error("The page is closed.");
  }
  find("#closed").hidden = true;
  if (!response.ok) throw Object.assign(new Error((await response.text()).trim()), { status: response.status });
  return response.json();
}

export async function enter() {
  key = new URLSearchParams(location.search).get("token") ?? sessionStorage.getItem("handover") ?? "";
  sessionStorage.clear();
  history.replaceState(null, "", `/${location.hash}`);
  key = await ask("enter");
  addEventListener("pagehide", () => {
    sessionStorage.setItem("handover", key);
    post("leave", {}, key, true).catch(() => {});
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

// latest makes an ask whose answer never comes if a newer one was sent meanwhile.
export function latest() {
  let newest;
  return (job, question) => new Promise((resolve, reject) => {
    const own = (newest = ask(job, question));
    own.then((answer) => own === newest && resolve(answer), (error) => own === newest && reject(error));
  });
}
