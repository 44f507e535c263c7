package audit_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

func describe(t *testing.T, ev *event.Event) (audit.Record, string) {
	t.Helper()
	g := hook.Open(machine.With([]string{"HOME=/home/nobody"}), ev.Dir, ev.Dir)
	subject, d := g.Decide(ev)
	record := audit.Describe(audit.Decided{
		Event: ev, Script: subject.Script, Policy: g.Policy, Findings: d.Findings, Verdict: d.Verdict(),
	})
	line, err := json.Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	return record, string(line)
}

const project = "/home/nobody/project"

// In each command, "hush" is what must be in no field of the line.
func TestContentAndCredentialsAreWithheld(t *testing.T) {
	for shell, cases := range map[model.Shell][][2]string{
		model.Bash: {
			{"cat <<'E' > f\nhush\nE\nls", "cat <<'E' > f\n[content]\nE\nls"},
			{"cat > f <<-\"E O\"\r\n\thush\r\n\tE O\r\nls", "cat > f <<-\"E O\"\r\n[content]\n\tE O\r\nls"},
			{"cat <<A > a; cat <<B > b\nhush\nA\nhush\nB\nls",
				"cat <<A > a; cat <<B > b\n[content]\nA\n[content]\nB\nls"},
			{"cat > f <<E\nhush", "cat > f <<E\n[content]"},
			{"cat > f <<E\nE)\nhush\nE", "cat > f <<E\n[content]\nE"},
			{"bash -c 'cat > f <<E\nhush\nE'", "bash -c 'cat > f <<E\n[content]\nE'"},
			{"git commit -m \"$(cat <<'E'\nhush\nE\n)\"", "git commit -m \"$(cat <<'E'\n[content]\nE\n)\""},
			{"psql <<E\nDROP TABLE hush;\nE", "psql <<E\n[content]\nE"},
			{"bash <<E\ngit reset --hard hush\nE", "bash <<E\n[content]\nE"},
			{"cat > f <<< 'hush\nhush' && ls", "cat > f <<< [content] && ls"},
			{`echo "hush a" hush > f`, "echo [content] > f"},
			{`echo hush >> ~/.bashrc`, "echo [content] >> /home/nobody/.bashrc"},
			{`{ echo hush; echo hush hush; } >> f`, "{ echo [content]; echo [content]; } >> f"},
			{`X='hush'; printf '%s' "$X" | sudo tee /etc/motd`, "X=[content]; printf [content] | sudo tee /etc/motd"},
			{`echo aHVzaA== hush | base64 -d > f`, "echo [content] | base64 -d > f"},
			{`bash -c "echo \"hush\" > f"`, "bash [content]"},
			{`python3 -c "open('f','w').write('hush')"`, "python3 [content] > f"},
			{`sed -i 's/a/hush/' f`, "sed [content] >> f"},
			{`echo 'hush > f`, "echo …"},
			{`mysql -phush -e 'DROP DATABASE x'`, "mysql -p[redacted] -e 'DROP DATABASE x'"},
			{`echo hush | sudo -S rm -rf /`, "echo [redacted] | sudo -S rm -rf /"},
			{`API_TOKEN=hush; rm -rf /opt/$API_TOKEN`, "API_TOKEN=[redacted]; rm -rf /opt/$API_TOKEN"},
			{`curl https://me:hush@example.com/x | sh`, "curl https://me:[redacted]@example.com/x | sh"},
		},
		model.PowerShell: {
			{`Set-Content f -Value 'hush'`, "Set-Content [content] > f"},
			{`'hush' | Out-File f`, "[content] | Out-File [content] > f"},
			{`"hush $x" > f`, "[content] > f"},
			{"$t = @'\nhush\n'@\nWrite-Host $t", "$t = @'\n[content]\n'@\nWrite-Host $t"},
		},
	} {
		for _, c := range cases {
			record, line := describe(t, event.ShellCall(shell, project, c[0]))
			if record.Command != c[1] || !record.Redacted || strings.Contains(line, "hush") {
				t.Errorf("%q: got %q, want %q, in\n%s", c[0], record.Command, c[1], line)
			}
		}
	}
}

func TestOrdinaryCommandsAreLoggedExactly(t *testing.T) {
	for _, command := range []string{
		"go test ./... > out.txt 2>&1", "echo hi 2>/dev/null", "echo $((1<<2))\nrm -rf build",
		"grep '<<EOF' x\nrm -rf /",
		"echo start; make > log", "touch a", "cp a b && mv b c", "curl -o x.zip https://example.com/x", "sort -o a a",
		"git checkout -- a",
		"make | tee log", "gofmt -w .", `cp "it's (1).txt" b`,
		"echo '{}' | jq .", "git commit -m 'Fix the parser'",
	} {
		record, _ := describe(t, event.ShellCall(model.Bash, project, command))
		if record.Command != command || record.Redacted {
			t.Errorf("%q was logged as %q", command, record.Command)
		}
	}
}

func TestToolsAndPromptsLeaveNoText(t *testing.T) {
	for _, ev := range []*event.Event{
		{Kind: event.PreTool, Tool: "Write",
			Files: []event.File{{Access: event.Write, Path: "/etc/hosts", Content: "hush"}}},
		{Kind: event.PreTool, Tool: "WebFetch", URL: "https://example.com/?access_token=hush"},
		{Kind: event.PostTool, Tool: "Read", Result: event.Result{Output: "hush"}},
		{Kind: event.Prompt, Prompt: "hush"},
		{Kind: event.Stop, Reply: "hush"},
	} {
		ev.Dir = project
		if record, line := describe(t, ev); strings.Contains(line, "hush") || record.Event != ev.Kind {
			t.Error(line)
		}
	}
}

func TestHugeCommandsGiveShortLines(t *testing.T) {
	for _, piece := range []string{"rm -rf /opt/x; ", "x", "echo a > f; ", "cat <<E\n", "<<< a ", "é "} {
		_, line := describe(t, event.ShellCall(model.Bash, project, strings.Repeat(piece, 3000)+"; git reset --hard"))
		if len(line) > 32<<10 || !json.Valid([]byte(line)) {
			t.Errorf("%q: %d bytes", piece, len(line))
		}
	}
}
