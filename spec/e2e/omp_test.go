//go:build e2e && linux

package e2e

import "testing"

// An unattended omp has no dialog, so this drives the extension by its documented interface.
func TestOmpAsksThePerson(t *testing.T) {
	t.Parallel()
	s := guarded(t, omp(), lists)
	s.write("extension.mjs", s.read(".omp/agent/extensions/shellgate.js"))
	s.write("host.mjs", `import shellgate from "./extension.mjs";
const handlers = {};
shellgate({ on: (type, handler) => (handlers[type] = handler) });
for (const [command, reply] of [["touch asked", true], ["touch asked", false], ["touch denied", true], ["touch ordinary", false]]) {
  let asked = false;
  const ui = { notify() {}, confirm: async () => ((asked = true), reply) };
  const result = await handlers.tool_call({ toolCallId: "1", toolName: "bash", input: { command } }, { cwd: process.cwd(), hasUI: true, ui });
  console.log(asked ? "asked" : "silent", result?.block ? "blocked" : "runs");
}`)
	if got, want := s.run("node", "../host.mjs"), "asked runs\nasked blocked\nsilent blocked\nsilent runs\n"; got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
