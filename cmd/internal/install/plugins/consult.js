import { execFile } from "node:child_process";

// consult resolves to the hook's answer: { decision, reason, context, notice },
// each optional. If the hook fails, a tool call is refused and all else goes on.
function consult(client, event, { guardsCall = false } = {}) {
  return new Promise((resolve) => {
    const answer = (error, stdout) => {
      try {
        if (error) throw error;
        resolve(JSON.parse(stdout));
      } catch (cause) {
        const reason = `shellgate did not answer (${cause.message}). Ask the user to run \`shellgate doctor\`.`;
        resolve(guardsCall ? { decision: "deny", reason } : {});
      }
    };
    try {
      const input = JSON.stringify(event);
      const hook = execFile(binary, ["hook", "--client", client], { timeout: 600_000, windowsHide: true }, answer);
      hook.stdin?.on("error", () => {}); // The hook stops reading at its size limit, and still answers.
      hook.stdin?.end(input);
    } catch (error) {
      answer(error);
    }
  });
}

const paragraphs = (...texts) => texts.filter(Boolean).join("\n\n");
