import { latest } from "./api.js";
import { command, fill, heading, quiet, row } from "./parts.js";

const most = 100;
const askLatest = latest();

function flipRow({ was, verdict, command: call, count, rule }) {
  return row(element("span", "", badge(was), " → ", badge(verdict)), command(call),
    quiet(facts(counted(count, "time"), rule)));
}

// showFlips lists the past calls to which a draft would give another verdict, unless it has changed meanwhile.
export async function showFlips(draft) {
  fill("#flips", quiet("Judging the logged calls again…"));
  const asked = draft();
  const { commands, change: { flipped, flips, other_calls: others } } = await askLatest("policy/flips", asked);
  if (asked.text !== draft().text) return;
  fill("#flips", heading(`${flipped.toLocaleString()} of ${counted(commands + others, "past call")} would flip`),
    element("ol", "", ...flips.slice(0, most).map(flipRow)),
    flips.length > most && quiet(`And ${counted(flips.length - most, "other call")}.`),
    others && quiet("The log keeps no file's content, and an MCP call is judged by its tool's name."));
  find("#flips").scrollIntoView({ block: "nearest" });
}
