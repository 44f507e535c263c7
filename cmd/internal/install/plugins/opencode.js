export const Shellgate = async ({ client, directory, worktree }) => {
  const parents = new Map(); // A subagent shares its parent's gates.
  const started = new Set();
  const waiting = new Map(); // Context that travels with the next message or result, by session or call.
  const take = (key) => {
    const context = waiting.get(key);
    waiting.delete(key);
    return context;
  };

  const send = async (hook, input, output) => {
    const event = {
      hook,
      cwd: directory,
      project: worktree === "/" ? directory : worktree,
      input: { ...input, sessionID: parents.get(input.sessionID) ?? input.sessionID },
      output,
    };
    const answer = await consult("opencode", event, { guardsCall: hook === "tool.execute.before" });
    if (answer.notice) client.tui.showToast({ body: { message: answer.notice, variant: "warning" } }).catch(() => {});
    if (answer.decision) throw new Error(answer.reason);
    return answer.context;
  };

  return {
    event: async ({ event: { type, properties } }) => {
      if (type === "session.created" && properties.info.parentID) {
        const { id, parentID } = properties.info;
        parents.set(id, parents.get(parentID) ?? parentID);
      } else if (type === "session.compacted") {
        waiting.set(properties.sessionID, await send(type, properties));
      }
    },
    "chat.message": async (input, output) => {
      if (parents.has(input.sessionID)) return; // The model wrote this prompt.
      const opening = started.has(input.sessionID) ? take(input.sessionID) : await send("session.created", input);
      started.add(input.sessionID);
      const text = paragraphs(opening, await send("chat.message", input, output));
      const last = output.parts.at(-1);
      if (text && last) {
        const { id, messageID, sessionID } = last;
        output.parts.push({ id: `${id}s`, messageID, sessionID, type: "text", text, synthetic: true });
      }
    },
    "tool.execute.before": async (input, output) => {
      const context = await send("tool.execute.before", input, output);
      if (context) waiting.set(input.callID, context);
    },
    "tool.execute.after": async (input, output) => {
      const earlier = paragraphs(take(input.sessionID), take(input.callID));
      const context = paragraphs(earlier, await send("tool.execute.after", input, output));
      if (context && output) output.output = paragraphs(output.output, context);
    },
  };
};
