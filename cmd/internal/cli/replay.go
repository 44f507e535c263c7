package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/internal/model"
)

type replayOptions struct {
	replay.Options
	fromLog, asJSON bool
	draft           string
	role            *replay.Role
	limit           uint
}

func replayCommand() command {
	return command{
		name:     "replay",
		operands: "[FILE|DIR|-]...",
		summary:  "Judge the commands in agents' transcripts or the log, running none",
		examples: []string{
			"shellgate replay", "shellgate replay --log --since 7d", "shellgate replay --policy draft.toml",
		},
		define: func(flags *flag.FlagSet) action {
			var o replayOptions
			flags.BoolVar(&o.fromLog, "log", false, "read the audit log, not the transcripts")
			flags.StringVar(&o.draft, "policy", "", "show the verdicts that this `FILE` would flip")
			o.role = choiceFlag(flags, "as", "that file's `ROLE`: %s; by default it replaces the user's config.toml",
				replay.AsUser, replay.AsUser, replay.AsProject, replay.AsExtra)
			timeFlag(flags, &o.Since, "since", sinceUsage)
			verdictsFlag(flags, &o.List, "list the commands that get this `VERDICT`")
			flags.UintVar(&o.limit, "limit", 20, "list `N` commands at most, or all with 0; 20 by default")
			flags.BoolVar(&o.asJSON, "json", false, "print JSON, with the lists whole")
			return here(o.run)
		},
	}
}

func (o *replayOptions) run(g *hook.Guard, paths []string) (err error) {
	if err := o.readDraft(g); err != nil {
		return err
	}
	if err := o.findFiles(g, paths); err != nil {
		return err
	}
	o.Env = os.Environ()
	if isTerminal(os.Stderr) {
		o.Progress = func(commands int) { fmt.Fprintf(os.Stderr, "\rJudged %d commands", commands) }
	}
	// Little stays alive, so the collector would otherwise run every few megabytes.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(128 << 20)
	summary := replay.Run(o.Options)
	if o.Progress != nil {
		fmt.Fprintf(os.Stderr, "\r%30s\r", "")
	}
	switch {
	case summary.Files == 0:
	case o.asJSON:
		err = printJSON(summary)
	default:
		o.print(summary)
	}
	noteSkipped(summary.Skipped)
	return errors.Join(append(summary.Failures, err)...)
}

func (o *replayOptions) readDraft(g *hook.Guard) error {
	if o.draft == "" {
		return nil
	}
	source := settings.ReadSource(policy.Origin{Path: o.draft, Layer: policy.User})
	o.Change = replay.Draft(source, *o.role)
	return reportProblems(g.Validate([]policy.Source{source}))
}

// findFiles falls back on the log for a user who has no transcripts.
func (o *replayOptions) findFiles(g *hook.Guard, paths []string) error {
	for _, path := range paths {
		files, err := audit.FilesAt(path)
		if path == "-" {
			files = []string{path}
		} else if err != nil {
			return err
		}
		o.Files = append(o.Files, files...)
	}
	transcripts := []string{
		filepath.Join(claudecode.UserFolder(os.Getenv), "projects"),
		filepath.Join(cmp.Or(os.Getenv("CODEX_HOME"), model.Home(g.Machine)+"/.codex"), "sessions"),
	}
	if len(paths) == 0 && !o.fromLog {
		for _, folder := range transcripts {
			files, err := audit.FilesAt(folder)
			isUnused := errors.Is(err, os.ErrNotExist) || errors.Is(err, audit.ErrNoFiles)
			if err != nil && !isUnused {
				return err
			}
			o.Files = append(o.Files, files...)
		}
	}
	if o.fromLog || len(o.Files) == 0 {
		o.Files = append(o.Files, audit.In(g.Folders.State).Files()...)
	}
	switch {
	case len(o.Files) > 0:
		return nil
	case o.fromLog:
		return errors.New("nothing has been logged yet")
	}
	places := strings.Join(transcripts, " or ")
	return fmt.Errorf("there are no transcripts in %s and nothing has been logged; name a file or a folder", places)
}
