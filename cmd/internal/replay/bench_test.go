//go:build linux

package replay_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/shellgate/shellgate/spec/fixture"
)

const commands = 100_000

// command is the i-th of a day's mix. Each # becomes a number, so no two are the same
// and remembering verdicts can't help.
func command(i int) string {
	mix := [...]string{
		"git log --oneline -n #", "rg -n 'func Handle#' src | head -20", "go test ./... -run Test# 2>&1 | tail -30",
		"sed -n '1,#p' src/main.go", "git add -A && git commit -m 'Fix case #'", "cat docs/page#.md",
		"find src -name '*#*.go' | xargs wc -l", "npm test -- --seed #", "cd src && ls -la dir#",
		"gh pr view # --json title | jq -r .title", "python3 -m pytest -q -k case#", "git diff HEAD~# --stat",
		"curl -s localhost:8080/items/#", "cat > notes#.txt <<'EOF'\nA line.\nEOF", "docker logs --tail # web",
		"git push --force origin fix#",
	}
	return strings.ReplaceAll(mix[i%len(mix)], "#", strconv.Itoa(i))
}

// writeTranscript gives each call and its result lines as long as Claude Code's.
func writeTranscript(name, dir string) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	rest := fmt.Sprintf(`%s"timestamp":"2026-03-01T10:00:00.000Z","cwd":%q}`,
		strings.Repeat(`"requestRef":"8852108a-b3a2",`, 30), dir)
	for i := range commands {
		fmt.Fprintf(out, `{"type":"assistant","message":{"content":[{"type":"tool_use",`+
			`"id":"t%d","name":"Bash","input":{"command":%q}}]},%s`+"\n", i, command(i), rest)
		fmt.Fprintf(out, `{"type":"user","message":{"content":[{"type":"tool_result",`+
			`"tool_use_id":"t%d","content":"ok"}]},%s`+"\n", i, rest)
	}
	return out.Flush()
}

// BenchmarkReplay reports the binary's peak memory, and its rate against starting the hook for each command.
// x-hook-cpu compares processor time: it is the rate on one core, and holds on a busy machine.
func BenchmarkReplay(b *testing.B) {
	dir := b.TempDir()
	world, err := fixture.New(dir)
	if err != nil {
		b.Fatal(err)
	}
	transcript := filepath.Join(dir, "transcript.jsonl")
	binary, err := fixture.Build(dir)
	if err != nil || writeTranscript(transcript, world.Project) != nil {
		b.Fatal("setting up:", err)
	}
	var work time.Duration
	run := func(input, want string, args ...string) *os.ProcessState {
		cmd := exec.Command(binary, args...)
		cmd.Dir, cmd.Env, cmd.Stdin = world.Project, world.Env(), strings.NewReader(input)
		if output, err := cmd.Output(); err != nil || !strings.HasPrefix(string(output), want) {
			b.Fatalf("%v: %v\n%s", args, err, output)
		}
		work += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		return cmd.ProcessState
	}
	const hooks = 480
	started := time.Now()
	for i := range hooks {
		const call = `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":%q}}`
		run(fmt.Sprintf(call, command(i)), "", "hook")
	}
	perHook, workPerHook := time.Since(started)/hooks, work/hooks
	work = 0
	var peak int64
	for b.Loop() {
		ended := run("", strconv.Itoa(commands)+" commands", "replay", transcript)
		peak = max(peak, ended.SysUsage().(*syscall.Rusage).Maxrss)
	}
	perCommand := b.Elapsed() / time.Duration(b.N*commands)
	b.ReportMetric(float64(perHook.Microseconds()), "µs/hook")
	b.ReportMetric(float64(perHook)/float64(perCommand), "x-hook")
	b.ReportMetric(float64(workPerHook)*float64(b.N*commands)/float64(work), "x-hook-cpu")
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}
