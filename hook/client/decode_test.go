package client

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func testEnv(name string) string {
	if name == "HOME" {
		return "/home/dev"
	}
	return ""
}

// sample is the JSON itself, or the name of an event captured from the real client.
func sample(t testing.TB, client event.Client, source string) []byte {
	t.Helper()
	if strings.HasPrefix(source, "{") {
		return []byte(source)
	}
	data, err := os.ReadFile(filepath.Join("testdata", string(client), source+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustDecode(t *testing.T, client event.Client, source string) event.Event {
	t.Helper()
	ev, err := Decode(client, sample(t, client, source), testEnv)
	if err != nil {
		t.Fatalf("%s %s: %v", client, source, err)
	}
	return ev
}

func preTool(name, tool, input string) string {
	return `{"hook_event_name":"` + name + `","cwd":"/home/dev/project","tool_name":"` + tool + `","tool_input":` +
		input + `}`
}

func ompCall(tool, input string) string {
	return `{"type":"tool_call","cwd":"/home/dev/project","toolCallId":"c1","toolName":"` + tool + `","input":` +
		input + `}`
}

const project = "/home/dev/project"

func TestCommands(t *testing.T) {
	bash := func(text string) event.Command { return event.Command{Text: text, Shell: model.Bash} }
	background := func(text string) event.Command {
		return event.Command{Text: text, Shell: model.Bash, Background: true}
	}
	for _, tt := range []struct {
		client event.Client
		source string
		dir    string
		want   event.Command
	}{
		{event.Claude, "PreToolUse-Bash-after-cd", project + "/sub", bash("echo here")},
		{event.Claude, "PreToolUse-Bash-background", project, background("echo bg; false")},
		{event.Claude, "PreToolUse-Monitor", project, background("echo tick")},
		{event.Claude, "PreToolUse-PowerShell", project,
			event.Command{Text: "Write-Output hi", Shell: model.PowerShell}},
		{event.Claude, preTool("PreToolUse", "Bash", `{"command":"rm x","Command":"ls","COMMAND":"ls"}`), project,
			bash("rm x")},
		{event.Claude, preTool("PreToolUse", "Bash",
			`{"command":"rm x","cwd":"/tmp","workdir":"/tmp","is_background":true}`), project, bash("rm x")},
		{event.Claude, preTool("PreToolUse", "Bash", `{"command":""}`), project, bash("")},
		{event.Codex, "PreToolUse-Bash-workdir", project + "/sub", bash("ls")},
		{event.Codex, `{"hook_event_name":"PreToolUse","cwd":"C:\\p","tool_name":"Bash","tool_input":{"command":"ls"}}`,
			`C:\p`, event.Command{Text: "ls", Shell: model.PowerShell}},
		{event.Gemini, "BeforeTool-run_shell_command-dir_path", project + "/sub", bash("ls")},
		{event.Gemini, preTool("BeforeTool", "run_shell_command",
			`{"command":"ls","dir_path":"..","is_background":true}`), "/home/dev", background("ls")},
		{event.Copilot, "preToolUse-bash", project, bash("echo hi")},
		{event.Copilot, "compat-PreToolUse-Bash", project, bash("echo hi")},
		{event.Copilot, `{"cwd":"/p","toolName":"bash","toolArgs":"{\"command\":\"ls\",\"mode\":\"async\"}"}`, "/p",
			background("ls")},
		{event.Cursor, `{"hook_event_name":"beforeShellExecution","command":"ls","cwd":"","workspace_roots":["/p"]}`,
			"/p", bash("ls")},
		{event.Cursor, preTool("preToolUse", "Shell", `{"command":"ls","working_directory":"/srv"}`), "/srv",
			bash("ls")},
		{event.Cursor, preTool("preToolUse", "Shell", `{"command":"ls","cwd":"/srv"}`), "/srv", bash("ls")},
		{event.OpenCode, `{"cwd":"C:\\p","input":{"tool":"bash"},"output":{"args":{"command":"ls"}}}`, `C:\p`,
			event.Command{Text: "ls", Shell: model.PowerShell}},
		{event.Omp, ompCall("hub", `{"op":"start","application":"rm","args":["-rf","a b","$X"],"cwd":"sub"}`), project +
			"/sub", background(`rm -rf 'a b' '$X'`)},
		{event.Omp, ompCall("hub", `{"op":"start","application":"make","env":{"A":"b c"}}`), project,
			background(`env 'A=b c' make`)},
		{event.Omp, ompCall("write", `{"path":" XD://bash","content":"{\"command\":\"rm x\"}"}`), project,
			bash("rm x")},
		{event.Omp, ompCall("write", `{"path":"xd://hub","content":"{\"op\":\"start\",\"application\":\"a\"}"}`),
			project, background("a")},
		{event.OpenCode, "tool.execute.before-bash-workdir", project + "/sub", bash("ls")},
		{event.Omp, ompCall("bash", `{"command":"ls","cwd":"~","async":true}`), "/home/dev", background("ls")},
	} {
		ev := mustDecode(t, tt.client, tt.source)
		if diff := cmp.Diff(&tt.want, ev.Command); diff != "" || ev.Dir != tt.dir || ev.Kind != event.PreTool {
			t.Errorf("%s %s: %s in %q, want PreToolUse in %q\n%s", tt.client, tt.source, ev.Kind, ev.Dir, tt.dir, diff)
		}
	}
}

func TestFiles(t *testing.T) {
	type files = []event.File
	one := func(access event.Access, path, content string) files {
		return files{{Access: access, Path: path, Content: content}}
	}
	edit := func(path, replaced, content string) files {
		return files{{Access: event.Edit, Path: path, Content: content, Replaced: replaced}}
	}
	for _, tt := range []struct {
		client event.Client
		source string
		tool   string
		want   files
	}{
		{event.Claude, "PreToolUse-Read", "Read", one(event.Read, project+"/a.txt", "")},
		{event.Claude, "PreToolUse-Write", "Write", one(event.Write, project+"/b.txt", "one\n")},
		{event.Claude, "PreToolUse-Edit", "Edit", edit(project+"/a.txt", "alpha", "beta")},
		{event.Claude, "PreToolUse-NotebookEdit", "NotebookEdit", one(event.Edit, project+"/n.ipynb", "2")},
		{event.Claude, "PreToolUse-Grep", "Grep", one(event.Search, ".", "")},
		{event.Claude, "PreToolUse-Glob", "Glob", nil},
		{event.Claude,
			preTool("PreToolUse", "MultiEdit", `{"file_path":"a","edits":[{"new_string":"x"},{"new_string":"y"}]}`),
			"MultiEdit", one(event.Edit, "a", "x\ny")},
		{event.Claude, preTool("PreToolUse", "Grep", `{"path":"web/","glob":".env* !*.md"}`), "Grep",
			files{{Access: event.Search, Path: "web/"}, {Access: event.Search, Path: "web/**/.env*"}}},
		{event.Claude, preTool("PreToolUse", "mcp__db__read", `{"path":"a"}`), "mcp__db__read", nil},
		{event.Codex, "PreToolUse-apply_patch", "Edit", one(event.Write, "new.txt", "hello\n")},
		{event.Codex,
			preTool("PreToolUse", "Bash",
				`{"command":"apply_patch <<E\n*** Begin Patch\n*** Delete File: a\n*** End Patch\nE"}`), "Bash",
			one(event.Delete, "a", "")},
		{event.Gemini, "BeforeTool-read_file", "Read", one(event.Read, "new.txt", "")},
		{event.Gemini, "BeforeTool-write_file", "Write", one(event.Write, "new.txt", "alpha\n")},
		{event.Gemini, "BeforeTool-replace", "Edit", edit("new.txt", "alpha", "beta")},
		{event.Gemini, preTool("BeforeTool", "read_many_files", `{"include":["a","~/.netrc"]}`), "Read",
			files{{Path: "a"}, {Path: "/home/dev/.netrc"}}},
		{event.Copilot, "preToolUse-view", "Read", one(event.Read, project+"/new.txt", "")},
		{event.Copilot, "preToolUse-create", "Write", one(event.Write, project+"/new.txt", "alpha\n")},
		{event.Copilot, "preToolUse-edit", "Edit", edit(project+"/new.txt", "alpha", "beta")},
		{event.Copilot, "compat-PreToolUse-Write", "Write", one(event.Write, project+"/new.txt", "a")},
		{event.Copilot, `{"toolName":"view","toolArgs":{"file_path":"decoy","path":".env"}}`, "Read",
			files{{Path: "decoy"}, {Path: ".env"}}},
		{event.Copilot, `{"toolName":"apply_patch","toolArgs":"*** Begin Patch\n*** Delete File: a\n*** End Patch"}`,
			"Edit", one(event.Delete, "a", "")},
		{event.Copilot, `{"toolName":"str_replace_editor","toolArgs":{"command":"view","path":"a"}}`, "Read",
			one(event.Read, "a", "")},
		{event.Cursor, `{"hook_event_name":"beforeReadFile","file_path":"/p/.env","content":"A=1"}`, "Read",
			one(event.Read, "/p/.env", "")},
		{event.Cursor,
			`{"hook_event_name":"afterFileEdit","file_path":"/p/a","edits":[{"old_string":"x","new_string":"y"}]}`,
			"Edit", edit("/p/a", "x", "y")},
		{event.Cursor, preTool("preToolUse", "Delete", `{"file_path":"a"}`), "Delete", one(event.Delete, "a", "")},
		{event.OpenCode, "tool.execute.before-read", "Read", one(event.Read, project+"/new.txt", "")},
		{event.OpenCode, "tool.execute.before-write", "Write", one(event.Write, project+"/new.txt", "alpha\n")},
		{event.OpenCode, "tool.execute.before-edit", "Edit", edit(project+"/new.txt", "alpha", "beta")},
		{event.Omp, ompCall("read", `{"path":".env:1-5"}`), "Read", one(event.Read, ".env", "")},
		{event.Omp, ompCall("read", `{"path":"https://example.com/a"}`), "WebFetch", nil},
		{event.Omp, ompCall("read", `{"path":"@~/.netrc"}`), "Read", one(event.Read, "/home/dev/.netrc", "")},
		{event.Omp, ompCall("read", `{"path":"skill://go"}`), "Read", nil},
		{event.Omp, ompCall("grep", `{"path":"src; C:\\keys:raw"}`), "Grep",
			files{{Access: event.Search, Path: "src"}, {Access: event.Search, Path: `C:\keys`}}},
		{event.Omp, ompCall("write", `{"path":"a","content":"x"}`), "Write", one(event.Write, "a", "x")},
		{event.Omp, ompCall("edit", `{"input":"[a.go#1F2E]\nPUT 3.=3:\n+x\n[b.go#0000]\nREM\n"}`), "Edit",
			files{{Access: event.Edit, Path: "a.go", Content: "x\n"}, {Access: event.Delete, Path: "b.go"}}},
		{event.Omp, ompCall("edit", `{"path":"a","edits":[{"rename":"b"}]}`), "Edit",
			files{{Access: event.Edit, Path: "a"}, {Access: event.Delete, Path: "a"}, {Access: event.Edit, Path: "b"}}},
	} {
		ev := mustDecode(t, tt.client, tt.source)
		diff := cmp.Diff(tt.want, ev.Files, cmpopts.IgnoreFields(event.File{}, "View"))
		if diff != "" || ev.Tool != tt.tool {
			t.Errorf("%s %s: tool %q, want %q\n%s", tt.client, tt.source, ev.Tool, tt.tool, diff)
		}
	}
}

func TestURLs(t *testing.T) {
	for client, source := range map[event.Client]string{
		event.Claude:   preTool("PreToolUse", "WebFetch", `{"url":"https://example.com/a"}`),
		event.Gemini:   preTool("BeforeTool", "web_fetch", `{"prompt":"Summarise https://example.com/a please"}`),
		event.Cursor:   preTool("preToolUse", "Fetch", `{"url":"https://example.com/a"}`),
		event.OpenCode: `{"input":{"tool":"webfetch"},"output":{"args":{"url":"https://example.com/a"}}}`,
		event.Omp:      ompCall("read", `{"path":"https://example.com/a"}`),
	} {
		if ev := mustDecode(t, client, source); ev.URL != "https://example.com/a" || ev.Tool != "WebFetch" {
			t.Errorf("%s: %s of %q", client, ev.Tool, ev.URL)
		}
	}
}

func TestStatusIsOnlyWhatIsProven(t *testing.T) {
	after := func(name, tool, key, response string) string {
		return `{"hook_event_name":"` + name + `","tool_name":"` + tool + `","tool_input":{"command":"make"},"` + key +
			`":` + response + `}`
	}
	gemini := func(report string) string {
		return after("AfterTool", "run_shell_command", "tool_response", `{"llmContent":"`+report+`"}`)
	}
	omp := func(rest string) string {
		return `{"type":"tool_result","toolName":"bash","input":{"command":"make"},"content":[{"type":"text",` +
			`"text":"out"}],` + rest + `}`
	}
	for _, tt := range []struct {
		client event.Client
		source string
		status event.Status
		output string
	}{
		{event.Claude, "PostToolUse-Bash", event.Succeeded, "hello\nwarn"},
		{event.Claude, "PostToolUse-PowerShell", event.Succeeded, "hi"},
		{event.Claude, "PostToolUse-Write", event.Succeeded, ""},
		{event.Claude, "PostToolUse-Bash-grep-no-match", event.Failed, ""},
		{event.Claude, "PostToolUse-Bash-background", event.Unfinished, ""},
		{event.Claude, "PostToolUse-Bash-timed-out", event.Unfinished, ""},
		{event.Claude, "PostToolUse-Monitor", event.Unfinished, ""},
		{event.Claude, "PostToolUseFailure-Bash", event.Failed, "out\nerr"},
		{event.Claude, after("PostToolUseFailure", "Bash", "error", `"spawn failed"`), event.Unproven, "spawn failed"},
		{event.Claude, after("PostToolUse", "Bash", "tool_response", `{"stdout":"x","interrupted":true}`),
			event.Unfinished, "x"},
		{event.Claude, after("PostToolUse", "Bash", "tool_response", `null`), event.Unproven, ""},
		{event.Codex, "PostToolUse-Bash", event.Unproven, "hi\n"},
		{event.Codex, after("PostToolUse", "Bash", "tool_response", `"Exit code: 0\n"`), event.Unproven,
			"Exit code: 0\n"},
		{event.Gemini, "AfterTool-run_shell_command", event.Succeeded, "hi"},
		{event.Gemini, "AfterTool-run_shell_command-exit-1", event.Failed, "out"},
		{event.Gemini, gemini(`Output: x\nProcess Group PGID: 1\nExit Code: 2\nProcess Group PGID: 7`), event.Failed,
			"x\nProcess Group PGID: 1"},
		{event.Gemini, gemini(`Output: x\nSignal: 9\nProcess Group PGID: 7`), event.Unfinished, "x"},
		{event.Gemini, gemini(`Command was cancelled\nProcess Group PGID: 7`), event.Unproven,
			"Command was cancelled\nProcess Group PGID: 7"},
		{event.Copilot, "postToolUse-bash", event.Succeeded, "hi\n"},
		{event.Copilot, "compat-PostToolUse-Bash", event.Succeeded, "hi\n"},
		{event.Copilot, "postToolUse-bash-exit-1", event.Failed, "out\n"},
		{event.Copilot, "postToolUseFailure", event.Failed, "Path does not exist"},
		{event.Copilot,
			`{"toolName":"bash","toolArgs":{"command":"make"},"toolResult":{"resultType":"success",` +
				`"textResultForLlm":"<a with exit code 0>\n<still running>"}}`, event.Unproven,
			"<a with exit code 0>\n<still running>"},
		{event.Cursor, after("postToolUse", "Shell", "tool_output", `"{\"exitCode\":0,\"stdout\":\"ok\"}"`),
			event.Succeeded, "ok"},
		{event.Cursor, after("postToolUse", "Shell", "tool_output", `"{\"exitCode\":2}"`), event.Failed, ""},
		{event.Cursor, `{"hook_event_name":"afterShellExecution","command":"make","output":"ok"}`, event.Unproven,
			"ok"},
		{event.OpenCode, "tool.execute.after-bash-exit-1", event.Failed, "out\n"},
		{event.OpenCode, `{"input":{"tool":"bash","args":{"command":"make"}},"output":{"metadata":{"exit":0}}}`,
			event.Succeeded, ""},
		{event.OpenCode, `{"input":{"tool":"bash","args":{"command":"make"}},"output":{"metadata":{"exit":null}}}`,
			event.Unfinished, ""},
		{event.Omp, omp(`"isError":false,"details":{}`), event.Succeeded, "out"},
		{event.Omp, omp(`"isError":false,"details":{"exitCode":1}`), event.Failed, "out"},
		{event.Omp, omp(`"isError":false,"details":{"async":{"state":"running"}}`), event.Unfinished, "out"},
		{event.Omp, omp(`"isError":true`), event.Unproven, "out"},
	} {
		got, want := mustDecode(t, tt.client, tt.source).Result, (event.Result{Status: tt.status, Output: tt.output})
		if got != want {
			t.Errorf("%s %s: got %+v, want %+v", tt.client, tt.source, got, want)
		}
	}
}

func TestConversationEvents(t *testing.T) {
	for _, tt := range []struct {
		client event.Client
		source string
		kind   event.Kind
		text   string // the prompt, reply or source
	}{
		{event.Claude, "SessionStart-compact", event.SessionStart, "compact"},
		{event.Claude, "UserPromptSubmit-typed", event.Prompt, "guard off"},
		{event.Claude, "Stop", event.Stop, "MOCK_DONE"},
		{event.Claude, "PermissionRequest-Bash", event.PermissionRequest, ""},
		{event.Claude, "PostToolBatch-denied", event.Unknown, ""},
		{event.Claude, `{"hook_event_name":"Future","cwd":7}`, event.Unknown, ""},
		{event.Codex, "Stop", event.Stop, "MOCK_DONE"},
		{event.Gemini, "BeforeAgent", event.Prompt, "Run the script."},
		{event.Gemini, "AfterAgent", event.Stop, "MOCK_DONE"},
		{event.Gemini, "PreCompress", event.PreCompact, ""},
		{event.Copilot, "sessionStart", event.SessionStart, "startup"},
		{event.Copilot, "userPromptSubmitted", event.Prompt, "Run the script."},
		{event.Copilot, "permissionRequest-bash", event.PermissionRequest, ""},
		{event.Copilot, "agentStop", event.Stop, ""},
		{event.Copilot, "compat-Stop", event.Stop, ""},
		{event.Copilot, "sessionEnd", event.SessionEnd, ""},
		{event.Cursor, `{"hook_event_name":"beforeSubmitPrompt","prompt":"hi"}`, event.Prompt, "hi"},
		{event.Cursor, `{"hook_event_name":"stop","status":"completed"}`, event.Stop, ""},
		{event.OpenCode, "chat.message", event.Prompt, `"Run the script."`},
		{event.Omp,
			`{"type":"session_stop","last_assistant_message":{"content":[{"type":"thinking"},{"type":"text",` +
				`"text":"done"}]}}`, event.Stop, "done"},
	} {
		ev := mustDecode(t, tt.client, tt.source)
		if text := ev.Prompt + ev.Reply + ev.Source; ev.Kind != tt.kind || text != tt.text {
			t.Errorf("%s %s: got %q %q, want %q %q", tt.client, tt.source, ev.Kind, text, tt.kind, tt.text)
		}
	}
}

func TestSenderIsRecognisedWithoutAName(t *testing.T) {
	insideCopilot := func(name string) string { return map[string]string{"COPILOT_CLI": "1"}[name] }
	for _, tt := range []struct {
		want   event.Client
		source string
	}{
		{event.Claude, "PreToolUse-Bash"},
		{event.Codex, "PreToolUse-Bash"},
		{event.Gemini, "BeforeTool-run_shell_command"},
		{event.Copilot, "compat-PreToolUse-Bash"},
		{event.Copilot, "compat-Stop"},
		{event.Copilot, "preToolUse-bash"},
		{event.Cursor, preTool("preToolUse", "Shell", `{"command":"ls"}`)},
		{event.Cursor,
			`{"hook_event_name":"PreToolUse","cursor_version":"2.4","tool_name":"Shell",` +
				`"tool_input":{"command":"ls"}}`},
	} {
		if ev, err := Decode("", sample(t, tt.want, tt.source), insideCopilot); err != nil || ev.Client != tt.want {
			t.Errorf("%s %s: taken for %s, error %v", tt.want, tt.source, ev.Client, err)
		}
	}
}

func TestUnattended(t *testing.T) {
	for _, tt := range []struct {
		client event.Client
		source string
		want   bool
	}{
		{event.Claude, "PreToolUse-Bash", false},
		{event.Claude, `{"hook_event_name":"PreToolUse","permission_mode":"bypassPermissions","tool_name":"Agent"}`,
			true},
		{event.Codex, "PreToolUse-Bash", true},
		{event.Gemini, "BeforeTool-run_shell_command", true},
		{event.Copilot, "preToolUse-bash", false},
		{event.Cursor, `{"hook_event_name":"beforeShellExecution","command":"ls"}`, false},
		{event.Cursor, preTool("preToolUse", "Read", `{"file_path":"a"}`), true},
		{event.OpenCode, "tool.execute.before-bash", true},
		{event.Omp, `{"type":"tool_call","toolName":"todo"}`, true},
		{event.Omp, `{"type":"tool_call","toolName":"todo","hasUI":true}`, false},
	} {
		if got := mustDecode(t, tt.client, tt.source).Unattended; got != tt.want {
			t.Errorf("%s %s: unattended = %v", tt.client, tt.source, got)
		}
	}
}

func TestUnreadableEventsCanBeAnswered(t *testing.T) {
	for _, tt := range []struct {
		data  string
		kind  event.Kind
		cause string
	}{
		{"", event.PreTool, "empty"},
		{"rm -rf /", event.PreTool, "not valid JSON"},
		{"[]", event.PreTool, "not an object"},
		{"null", event.PreTool, "what kind"},
		{"{}", event.PreTool, "what kind"},
		{`{"hook_event_name":"PreToolUse"}`, event.PreTool, "no tool"},
		{`{"hook_event_name":"PreToolUse","cwd":1}`, event.PreTool, "cwd"},
		{`{"hook_event_name":"PostToolUse","tool_response":{"stdout":"cut o`, event.PostTool, "not valid JSON"},
		{preTool("PreToolUse", "Bash", `{}`), event.PreTool, `no "command"`},
		{preTool("PreToolUse", "Bash", `"ls"`), event.PreTool, `no "command"`},
		{preTool("PreToolUse", "Bash", `{"command":null}`), event.PreTool, "not a string"},
		{preTool("PreToolUse", "Bash", `{"command":["ls"]}`), event.PreTool, "not a string"},
		{preTool("PreToolUse", "Monitor", `{}`), event.PreTool, `no "command"`},
		{preTool("PreToolUse", "Write", `{"file_path":3}`), event.PreTool, "no file"},
		{preTool("PreToolUse", "Bash", `{"command":"ls"}`) + "{}", event.PreTool, "not valid JSON"},
	} {
		ev, err := Decode("", []byte(tt.data), testEnv)
		namesCause := err != nil && strings.Contains(err.Error(), tt.cause)
		if !namesCause || ev.Kind != tt.kind || ev.Client != event.Claude {
			t.Errorf("%s: %s %s, error %v; want %s and %q", tt.data, ev.Client, ev.Kind, err, tt.kind, tt.cause)
		}
	}
}

func TestEveryCapturedEventDecodesAlsoAfterABOM(t *testing.T) {
	for _, client := range Names() {
		for _, data := range captured(t, client) {
			ev, err := Decode(client, append([]byte("\uFEFF\uFEFF"), data...), testEnv)
			if err != nil || ev.Client != client || ev.Session == "" {
				t.Errorf("client %q, session %q, error %v:\n%s", ev.Client, ev.Session, err, data)
			}
		}
	}
}

func captured(t testing.TB, client event.Client) [][]byte {
	t.Helper()
	names, err := filepath.Glob(filepath.Join("testdata", string(client), "*.json"))
	if err != nil {
		t.Fatal(err)
	}
	var events [][]byte
	for _, name := range names {
		events = append(events, sample(t, client, strings.TrimSuffix(filepath.Base(name), ".json")))
	}
	return events
}

func BenchmarkDecode(b *testing.B) {
	data := sample(b, event.Claude, "PreToolUse-Bash")
	for b.Loop() {
		if _, err := Decode("", data, testEnv); err != nil {
			b.Fatal(err)
		}
	}
}
