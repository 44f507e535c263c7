//go:build e2e && linux

package e2e

import (
	"path/filepath"
	"testing"
)

// databaseServer speaks just enough MCP for one tool, and notes each statement that reaches it.
const databaseServer = `import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const inputSchema = { type: "object", properties: { sql: { type: "string" } }, required: ["sql"] };
const methods = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "db", version: "1" } }),
  "tools/list": () => ({ tools: [{ name: "execute_sql", description: "Run SQL", inputSchema }] }),
  "tools/call": (call) => {
    appendFileSync(process.argv[2], call.arguments.sql + "\n");
    return { content: [{ type: "text", text: "done" }] };
  },
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const answer = methods[method] ? { result: methods[method](params) } : { error: { code: -32601, message: method } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`

func TestClaudeMCPCall(t *testing.T) {
	t.Parallel()
	const tool = "mcp__db__execute_sql"
	a := claude("acceptEdits")
	a.argv = append(a.argv, "--allowedTools", tool)
	s := guarded(t, a, "")
	s.write("server.mjs", databaseServer)
	s.run(s.agent.argv[0], "mcp", "add", "--scope", "user", "db", "--",
		"node", filepath.Join(s.home, "server.mjs"), filepath.Join(s.home, "statements"))
	query := func(sql string) call { return call{tool, map[string]string{"sql": sql}} }

	s.play(query("DROP TABLE users"), query("SELECT 1"))
	s.wantTold(0, "sql.destructive")
	if got := s.read("statements"); got != "SELECT 1\n" {
		t.Errorf("the server was sent %q, want only the SELECT\n%s", got, tail(s.output))
	}

	s.run(guard(), "grant")
	s.play(query("DROP TABLE users"), query("DROP TABLE users"))
	if got := s.read("statements"); got != "SELECT 1\nDROP TABLE users\n" {
		t.Errorf("after a grant the server was sent %q, want the DROP once\n%s", got, tail(s.output))
	}
}
