package gates_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/spec/fixture"
)

// BenchmarkFiveGates times the built binary with five gates and with none, in turns.
// It reports the medians and their ratio.
// On a busy machine the ratio of processor time is the steadier one.
func BenchmarkFiveGates(b *testing.B) {
	binary, err := fixture.Build(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	shell := func(kind event.Kind, command string) payload {
		response := shellResponse("ok  demo 0.01s")
		return payload{Event: kind, Tool: "Bash", Input: &toolInput{Command: command}, Response: response}
	}
	write := func(kind event.Kind) payload {
		return payload{Event: kind, Tool: "Write", Input: &toolInput{File: "main.go", Content: "package main\n"}}
	}
	tests := shell(event.PostTool, "go test ./...")
	for _, c := range []struct {
		name          string
		before, timed payload
	}{
		{"before-read", tests, shell(event.PreTool, "git status && ls")},
		{"after-read", tests, shell(event.PostTool, "git status && ls")},
		{"before-push", tests, shell(event.PreTool, "git push")},
		{"before-edit", tests, write(event.PreTool)},
		{"edit-that-resets", tests, write(event.PostTool)},
		{"run-that-records", write(event.PostTool), tests},
		{"prompt", tests, payload{Event: event.Prompt, Prompt: "Fix the parser."}},
		{"stop", tests, payload{Event: event.Stop, Reply: "Done."}},
	} {
		b.Run(c.name, func(b *testing.B) {
			sites := [2]site{
				newSite(b, "version = 1"),
				newSite(b, "version = 1\n[gates]\n"+
					"use = ['test-before-push', 'probe', 'protect-paths', 'research-only', 'mutation-proof']"),
			}
			var times, work [2][]time.Duration
			for b.Loop() {
				for i, s := range sites {
					s.serve(binary, c.before)
					elapsed, processor := s.serve(binary, c.timed)
					times[i], work[i] = append(times[i], elapsed), append(work[i], processor)
				}
			}
			none, five := median(times[0]), median(times[1])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(none, "ms-none")
			b.ReportMetric(five, "ms-five")
			b.ReportMetric(five/none, "ratio")
			b.ReportMetric(median(work[1])/median(work[0]), "cpu-ratio")
		})
	}
}

func (s site) serve(binary string, p payload) (elapsed, processor time.Duration) {
	p.Session, p.Dir = "one", s.Project
	cmd := s.command(binary, "hook")
	cmd.Stdin = bytes.NewReader(encode(p))
	start := time.Now()
	if err := cmd.Run(); err != nil {
		s.tb.Fatal(err)
	}
	return time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func median(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}
