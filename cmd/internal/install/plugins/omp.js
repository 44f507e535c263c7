export default function shellgate(pi) {
  const waiting = new Map(); // Context that travels with the next message or result, by call.
  const take = (key) => {
    const context = waiting.get(key);
    waiting.delete(key);
    return context;
  };

  // omp drops a handler after 30 s, and a gate's check may take longer. A call or the end of a turn is then
  // held back, and its repeat waits for the same answer. Any other late answer travels with the next result.
  const unanswered = new Map();
  const inTime = async (key, ask) => {
    const asked = unanswered.get(key) ?? ask();
    unanswered.delete(key);
    let timer;
    const answer = await Promise.race([asked, new Promise((late) => (timer = setTimeout(late, 25_000)))]);
    clearTimeout(timer);
    if (answer) return answer;
    if (key) {
      unanswered.set(key, asked);
      const reason = "shellgate [hook.error]: A check is still running. Do the same again to wait for it.";
      return { decision: "deny", reason };
    }
    asked.then(({ context }) => waiting.set("session", paragraphs(take("session"), context)));
    return {};
  };

  const send = async (event, ctx) => {
    const facts = { cwd: ctx.cwd, hasUI: ctx.hasUI, session_id: ctx.sessionManager?.getSessionId() };
    const isOwnRefusal = event.prompt?.includes("shellgate [");
    if (event.type === "tool_result" || (event.prompt && !isOwnRefusal)) unanswered.clear(); // They may be stale now.
    const guardsCall = event.type === "tool_call";
    const canBeHeld = guardsCall || event.type === "session_stop";
    const key = canBeHeld && JSON.stringify([event.type, event.toolName, event.input, facts]);
    const answer = await inTime(key, () => consult("omp", { ...event, ...facts }, { guardsCall }));
    if (answer.notice && ctx.hasUI) ctx.ui.notify(answer.notice, "warning");
    return answer;
  };

  for (const type of ["session_start", "session_switch", "session_compact", "session_shutdown"]) {
    pi.on(type, async (_, ctx) => {
      waiting.set("session", (await send({ type }, ctx)).context);
    });
  }

  pi.on("before_agent_start", async ({ prompt }, ctx) => {
    const content = paragraphs(take("session"), (await send({ type: "before_agent_start", prompt }, ctx)).context);
    if (content) return { message: { customType: "shellgate", content, display: false } };
  });

  pi.on("tool_call", async (event, ctx) => {
    const { decision, reason, context } = await send({ ...event, type: "tool_call" }, ctx);
    const approved = decision === "ask" && ctx.hasUI && (await ctx.ui.confirm("shellgate", reason));
    if (decision && !approved) return { block: true, reason };
    if (context) waiting.set(event.toolCallId, context);
  });

  pi.on("tool_result", async (event, ctx) => {
    const earlier = paragraphs(take("session"), take(event.toolCallId));
    const text = paragraphs(earlier, (await send({ ...event, type: "tool_result" }, ctx)).context);
    if (text) return { content: [...event.content, { type: "text", text }] };
  });

  pi.on("session_stop", async ({ last_assistant_message }, ctx) => {
    const { decision, reason } = await send({ type: "session_stop", last_assistant_message }, ctx);
    if (decision) return { decision: "block", reason };
  });
}
