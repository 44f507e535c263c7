package spec

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/spec/fixture"
)

func TestConcurrentHooksAcrossARotation(t *testing.T) {
	const hooks, rotatesAt = 200, 10_000_000
	home := t.TempDir()
	log := audit.In(home + "/.local/state/shellgate")
	blank := strings.Repeat(" ", rotatesAt-hooks/2*3000) + "\n"
	fixture.Must(t, fixture.Write("/", map[string]string{string(log): blank}))
	var running sync.WaitGroup
	start := make(chan struct{})
	for i := range hooks {
		cmd := exec.Command(binary, "hook")
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home}
		input, err := cmd.StdinPipe()
		fixture.Must(t, err)
		fixture.Must(t, cmd.Start())
		running.Go(func() {
			<-start
			const call = `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"ls %d%s"}}`
			fmt.Fprintf(input, call, i, strings.Repeat(" file", 550))
			input.Close()
			if err := cmd.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
	close(start)
	running.Wait()
	var records []audit.Record
	skipped, err := log.Read(func(r audit.Record) { records = append(records, r) })
	fixture.Must(t, err)
	commands := map[string]bool{}
	for _, r := range records {
		commands[r.Command] = true
	}
	hasEachOnce := len(records) == hooks && len(commands) == hooks
	if !hasEachOnce || skipped != 0 || len(log.Files()) != 2 {
		t.Errorf("%d records, %d different, %d torn, in %v", len(records), len(commands), skipped, log.Files())
	}
}

func TestTheManualHasEveryFieldOfTheLog(t *testing.T) {
	page, err := os.ReadFile("../docs/audit.md")
	fixture.Must(t, err)
	if missing := fixture.Undocumented[audit.Record](string(page), "json"); len(missing) > 0 {
		t.Errorf("docs/audit.md lacks %v", missing)
	}
}
