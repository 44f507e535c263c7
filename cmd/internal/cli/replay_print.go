package cli

import (
	"cmp"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/internal/model"
)

func (o *replayOptions) print(s *replay.Summary) {
	limit := int(o.limit)
	fmt.Printf("%s in %s. Nothing was run.\n\n", model.Count(s.Commands, "command"), model.Count(s.Files, "file"))
	meanings := [...]string{
		model.Allow: "approved, with no prompt",
		model.Pass:  "passed to the client's permissions",
		model.Ask:   "asked about",
		model.Deny:  "denied",
	}
	for v := model.Allow; v <= model.Deny; v++ {
		percent := 100 * float64(s.Verdicts.Of(v)) / float64(max(1, s.Commands))
		count := fmt.Sprintf("%7d  %5.1f%%", s.Verdicts.Of(v), percent)
		if s.Change != nil {
			count = fmt.Sprintf("%7d -> %-7d", s.Verdicts.Of(v), s.Change.Verdicts.Of(v))
		}
		fmt.Printf("  %s %s  %s\n", label(v), count, paint(model.NoVerdict, meanings[v]))
	}
	switch {
	case s.Change != nil:
		fmt.Printf("\n%s would flip", model.Count(s.Change.Flipped, "verdict"))
		if s.Change.OtherCalls > 0 {
			fmt.Printf(", of these and %s of other tools", model.Count(s.Change.OtherCalls, "call"))
		}
		fmt.Println(".")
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
			model.Count(s.Redacted, "command"))
	}
	if s.Approve.Saves > 0 && s.Change == nil {
		fmt.Println()
		printGain(s.Approve)
	}
}

func printGain(gain replay.Gain) {
	prompts := model.Count(gain.Prompts, "prompt")
	fmt.Printf("With approve = \"work\", %d of %s would have been saved.\n", gain.Saves, prompts)
	fmt.Println("It approves tests, builds, local git, changes to files and requests to localhost. Tests and builds")
	fmt.Println("run the project's code, so it is for checkouts that you trust. `shellgate suggest --approve` sets it.")
}

func printListed(items []replay.Listed, limit int) {
	shown := items[:min(len(items), cmp.Or(limit, len(items)))]
	for _, item := range shown {
		verdict := label(item.Verdict)
		if item.Was != model.NoVerdict {
			verdict = label(item.Was) + " -> " + verdict
		}
		rule := ""
		if item.Rule != "" {
			rule = "  " + paint(model.NoVerdict, "["+policy.Printable(string(item.Rule))+"]")
		}
		fmt.Printf("  %s %5dx  %s%s\n", verdict, item.Count, policy.Printable(item.Command), rule)
	}
	if more := len(items) - len(shown); more > 0 {
		fmt.Printf("  and %d more; --limit 0 lists them\n", more)
	}
}
