// Package replay judges the commands in transcripts or in the audit log again.
// With a policy to compare, it judges the calls of other tools too.
// It runs none of them and changes no state.
package replay

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// Options say what to replay, and how.
type Options struct {
	Files    []string
	Env      []string
	Since    time.Time
	Change   Change             // a second policy to compare with, or nil
	List     []model.Verdict    // those whose commands are listed, besides the risky ones
	Progress func(commands int) // called now and then, or nil
}

// batch is a run of one file's lines. It is large enough that handing it over costs nothing.
type batch struct {
	file  int
	lines []byte
}

const (
	batchBytes = 256 << 10
	maxWorkers = 4 // each holds a catalogue of its own
)

// Run reads the files as a stream. A file that can't be read is named in the summary, and the others still count.
func Run(o Options) *Summary {
	batches, results := make(chan batch, 1), make(chan judged, 1)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() {
			w := newWorker(o)
			for b := range batches {
				results <- w.judge(b)
			}
		})
	}
	var skipped int
	var failures []error
	go func() {
		for i, name := range o.Files {
			n, err := split(name, o.Change != nil, func(lines []byte) { batches <- batch{i, lines} })
			if skipped += n; err != nil {
				failures = append(failures, err)
			}
		}
		close(batches)
		workers.Wait()
		close(results)
	}()
	t := newTally(o)
	for result := range results {
		t.add(result)
		if o.Progress != nil {
			o.Progress(t.Commands)
		}
	}
	t.Files, t.Skipped, t.Failures = len(o.Files)-len(failures), t.Skipped+skipped, failures
	return t.summary()
}

func split(name string, ofAnyTool bool, send func(lines []byte)) (skipped int, err error) {
	file := os.Stdin
	if name != "-" {
		if file, err = os.Open(name); err != nil {
			return 0, err
		}
		defer file.Close()
	}
	var lines bytes.Buffer
	var folderLine []byte // Each batch starts with the last one, as its calls run there.
	skipped, err = state.ScanLines(file, func(line []byte) {
		if setsFolder(line) {
			folderLine = append(append(folderLine[:0], line...), '\n')
			lines.Write(folderLine)
		} else if mayHoldCall(line, ofAnyTool) {
			lines.Write(line)
			lines.WriteByte('\n')
		}
		if lines.Len() >= batchBytes+len(folderLine) {
			send(bytes.Clone(lines.Bytes()))
			lines.Reset()
			lines.Write(folderLine)
		}
	})
	send(lines.Bytes())
	if err != nil {
		return 0, fmt.Errorf("%s: %w", name, err)
	}
	return skipped, nil
}
