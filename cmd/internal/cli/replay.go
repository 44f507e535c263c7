package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
)

type replayOptions struct {
	replay.Options
	fromLog, asJSON bool
	draft, role     string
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
			flags.StringVar(&o.role, "as", string(replay.AsUser),
				"that file's `ROLE`: user, project or extra; by default it replaces the user's config.toml")
			timeFlag(flags, &o.Since, "since", sinceUsage)
			flags.Func("verdict", "list the commands that get this `VERDICT`; may be repeated", o.addVerdict)
			flags.UintVar(&o.limit, "limit", 20, "list `N` commands at most, or all with 0; 20 by default")
			flags.BoolVar(&o.asJSON, "json", false, "print JSON, with the lists whole")
			return o.run
		},
	}
}

func (o *replayOptions) addVerdict(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		var verdict model.Verdict
		if verdict.UnmarshalText([]byte(name)) != nil || verdict == model.NoVerdict {
			return errors.New("use allow, pass, ask or deny")
		}
		o.List = append(o.List, verdict)
	}
	return nil
}

func (o *replayOptions) run(paths []string) error {
	g, err := openHere()
	if err != nil {
		return err
	}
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
	role := replay.Role(o.role)
	if !slices.Contains([]replay.Role{replay.AsUser, replay.AsProject, replay.AsExtra}, role) {
		return misuse("--as is user, project or extra")
	}
	if o.draft == "" {
		return nil
	}
	source := settings.ReadSource(policy.Origin{Path: o.draft, Layer: policy.User})
	o.Change = replay.Draft(source, role)
	return reportProblems(g.Validate([]policy.Source{source}))
}

// findFiles falls back on the log for a user who has no transcripts.
func (o *replayOptions) findFiles(g *hook.Guard, paths []string) error {
	for _, path := range paths {
		files, err := replay.Find(path)
		if err != nil {
			return err
		}
		if len(files) == 0 {
			return fmt.Errorf("%s holds no .jsonl file", path)
		}
		o.Files = append(o.Files, files...)
	}
	home := model.Home(g.Machine)
	transcripts := []string{
		filepath.Join(cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), home+"/.claude"), "projects"),
		filepath.Join(cmp.Or(os.Getenv("CODEX_HOME"), home+"/.codex"), "sessions"),
	}
	if len(paths) == 0 && !o.fromLog {
		for _, folder := range transcripts {
			files, err := replay.Find(folder)
			if err == nil {
				o.Files = append(o.Files, files...)
			} else if !errors.Is(err, os.ErrNotExist) {
				return err
			}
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

func (o *replayOptions) print(s *replay.Summary) {
	limit := int(o.limit)
	fmt.Printf("%s in %s. Nothing was run.\n\n", counted(s.Commands, "command"), counted(s.Files, "file"))
	meanings := [...]string{
		model.Allow: "approved, with no prompt",
		model.Pass:  "passed to the client's permissions",
		model.Ask:   "asked about", model.Deny: "denied",
	}
	for v := model.Allow; v <= model.Deny; v++ {
		percent := 100 * float64(s.Verdicts.Of(v)) / float64(max(1, s.Commands))
		count := fmt.Sprintf("%7d  %5.1f%%", s.Verdicts.Of(v), percent)
		if s.Change != nil {
			count = fmt.Sprintf("%7d -> %-7d", s.Verdicts.Of(v), s.Change.Verdicts.Of(v))
		}
		fmt.Printf("  %s %s  %s\n", paint(v, fmt.Sprintf("%-5s", v)), count, paint(model.NoVerdict, meanings[v]))
	}
	switch {
	case s.Change != nil:
		fmt.Printf("\n%s would flip.\n", counted(s.Change.Flipped, "verdict"))
		printListed(s.Change.Flips, limit)
	case len(s.Risky) > 0 && len(o.List) == 0:
		fmt.Println("\nRisky commands:")
		printListed(s.Risky, limit)
	}
	if len(s.Listed) > 0 {
		fmt.Println("\nCommands:")
		printListed(s.Listed, limit)
	}
	if s.Redacted > 0 {
		fmt.Printf("\nThe log holds %s only in part, so the verdict on the whole may differ.\n",
			counted(s.Redacted, "command"))
	}
	if s.Approve.Saves > 0 && s.Change == nil {
		fmt.Println()
		printGain(s.Approve)
	}
}

func printGain(gain replay.Gain) {
	prompts := counted(gain.Prompts, "prompt")
	fmt.Printf("With approve = \"work\", %d of %s would have been saved.\n", gain.Saves, prompts)
	fmt.Println("It approves tests, builds, local git, changes to files and requests to localhost. Tests and builds")
	fmt.Println("run the project's code, so it is for checkouts that you trust. `shellgate suggest --approve` sets it.")
}

func printListed(items []replay.Listed, limit int) {
	shown := items[:min(len(items), cmp.Or(limit, len(items)))]
	for _, item := range shown {
		label := paint(item.Verdict, fmt.Sprintf("%-5s", item.Verdict))
		if item.Was != model.NoVerdict {
			label = paint(item.Was, fmt.Sprintf("%-5s", item.Was)) + " -> " + label
		}
		rule := ""
		if item.Rule != "" {
			rule = "  " + paint(model.NoVerdict, "["+printable(string(item.Rule))+"]")
		}
		fmt.Printf("  %s %5dx  %s%s\n", label, item.Count, printable(item.Command), rule)
	}
	if more := len(items) - len(shown); more > 0 {
		fmt.Printf("  and %d more; --limit 0 lists them\n", more)
	}
}
