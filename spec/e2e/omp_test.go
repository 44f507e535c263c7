//go:build e2e && linux

package e2e

import (
	"strings"
	"testing"
)

// An unattended omp has no dialog, so this drives the extension by its documented interface.
func TestOmpAsksThePerson(t *testing.T) {
	t.Parallel()
	s := guarded(t, omp(), lists)
	s.write("extension.mjs", s.read(".omp/agent/extensions/shellgate.js"))
	s.write("host.mjs", `import shellgate from "./extension.mjs";
const handlers = {};
shellgate({ on: (type, handler) => (handlers[type] = handler) });
const cases = [
  ["touch asked", true], ["touch asked", false], ["touch denied", true], ["touch ordinary", false],
];
for (const [command, reply] of cases) {
  let asked = false;
  const ui = { notify() {}, confirm: async () => ((asked = true), reply) };
  const call = { toolCallId: "1", toolName: "bash", input: { command } };
  const result = await handlers.tool_call(call, { cwd: process.cwd(), hasUI: true, ui });
  console.log(asked ? "asked" : "silent", result?.block ? "blocked" : "runs");
}`)
	const want = "asked runs\nasked blocked\nsilent blocked\nsilent runs\n"
	if got := s.run("node", "../host.mjs"); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

// The extension's patience is cut short here, so that a validator of two seconds outlasts it.
func TestOmpWaitsForASlowCheckInTurns(t *testing.T) {
	t.Parallel()
	s := guarded(t, omp(), "[[rule]]\nid = \"slow\"\ncommand = \"touch\"\nscript = \"echo >> runs; sleep 2\"\n")
	s.write("extension.mjs", strings.Replace(s.read(".omp/agent/extensions/shellgate.js"), "25_000", "300", 1))
	s.write("host.mjs", `import shellgate from "./extension.mjs";
const handlers = {};
shellgate({ on: (type, handler) => (handlers[type] = handler) });
const call = () => handlers.tool_call({ toolName: "bash", input: { command: "touch a" } }, { cwd: process.cwd() });
console.log((await call()).reason);
for (let tries = 0; tries < 100; tries++) if (!(await call())) process.exit(0);
process.exit(1);`)
	if got := s.run("node", "../host.mjs"); !strings.Contains(got, "still running") || s.read("project/runs") != "\n" {
		t.Errorf("the first answer was %q, and the check ran %d times", got, len(s.read("project/runs")))
	}
}
