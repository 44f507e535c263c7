package secrets

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// weak is a password that a person might choose, which its shape alone does not give away.
const weak = "Summer" + "2031x"

func linesOf(t *testing.T, file string) (lines []string) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "# ") {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestLikelyCredentialFilesAreNotShown(t *testing.T) {
	p := newProject(t)
	fill := strings.NewReplacer("⏎", "\n", "WEAK%", weak, "PRIVATE%", "PRIVATE", "AKIA%", "AKIA")
	content, count, shown := "", 0, 0
	for _, line := range linesOf(t, "files.txt") {
		if text, ok := strings.CutPrefix(line, "= "); ok {
			content = fill.Replace(text) + "\n"
			continue
		}
		for name := range strings.FieldsSeq(line) {
			// Each has a folder of its own, as one's name may be another's folder.
			count++
			name = "app" + strconv.Itoa(count) + "/" + name
			p.write(files{name: content})
			if verdict := p.Decide(model.Bash, "cat '"+name+"'").Verdict(); !verdict.Stops() {
				shown++
				t.Errorf("%s: %s", name, verdict)
			}
		}
	}
	t.Logf("stopped %d of %d", count-shown, count)
}

func TestPasswordsStayOutOfTheLog(t *testing.T) {
	p := newProject(t)
	lines, logged := linesOf(t, "passwords.txt"), 0
	for _, line := range lines {
		shell, command := fixture.CutShell(line)
		if record := p.record(shell, strings.ReplaceAll(command, "PW%", "wombat")); strings.Contains(record, "wombat") {
			logged++
			t.Errorf("%s\n\t%s", line, record)
		}
	}
	t.Logf("withheld %d of %d", len(lines)-logged, len(lines))
}

func TestAPasswordIsHiddenHoweverItIsSpelled(t *testing.T) {
	p := newProject(t)
	for command, want := range map[string]string{
		`mysql -p'wom b'"at" shop`:              `mysql -p'[redacted]" shop`,
		`sshpass -p wo\$m\ bat ssh -p 22 h`:     `sshpass -p [redacted] ssh -p 22 h`,
		`A=womb; B=atty; redis-cli -a "$A$B"`:   `A=[redacted]; B=[redacted]; redis-cli -a "$A$B"`,
		`mysql -pa shop; cat a1`:                `mysql -p[redacted] shop; cat a1`,
		`false && mysql -pwombat`:               `false && mysql -p[redacted]`,
		`f() { mysql -pwombat; }`:               `f() { mysql -p[redacted]; }`,
		`curl -u "$U:$P" -H "X-Token: $T" h`:    `curl -u "$U:$P" -H "X-Token: $T" h`,
		`mysql -p shop; docker run -p 80:80 a`:  `mysql -p shop; docker run -p 80:80 a`,
		"acme connect --with " + key:            `acme connect --with [redacted]`,
		"acme show " + key + "0a1b2c3d":         "acme show " + key + "0a1b2c3d",
		"git show " + key + key:                 "git show " + key + key,
		"docker pull a@sha256:" + key + key:     "docker pull a@sha256:" + key + key,
		"cat /tmp/run/" + key + "/out.txt":      "cat /tmp/run/" + key + "/out.txt",
		"curl https://example.com/hooks/" + key: "curl https://example.com/hooks/[redacted]",
	} {
		var record audit.Record
		p.must(json.Unmarshal([]byte(p.record(model.Bash, command)), &record))
		if record.Command != want {
			t.Errorf("%s\n\t got %s\n\twant %s", command, record.Command, want)
		}
	}
}

// record is the line that the log would get for a command.
func (p project) record(shell model.Shell, command string) string {
	ev := event.ShellCall(shell, p.Project, command)
	g := hook.Open(p.Machine(), p.Project, p.Project)
	subject, d := g.Decide(ev)
	decided := audit.Decided{
		Event:    ev,
		Script:   subject.Script,
		Policy:   g.Policy,
		Findings: d.Findings,
		Verdict:  d.Verdict(),
	}
	line, err := json.Marshal(audit.Describe(decided))
	p.must(err)
	return string(line)
}
