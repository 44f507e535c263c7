package client

import (
	"math"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// readView is the lines that a tool for reading is asked for.
func readView(args arguments) *model.View {
	view := &model.View{Seen: true}
	offset, count := args.number("offset"), args.number("limit")
	if offset == 0 && count == 0 {
		return view
	}
	// Clients differ on whether the first line is 0 or 1, so take the lines of both.
	lines := model.LineRange{From: max(offset, 1), To: math.MaxInt32}
	if count > 0 {
		lines.To = offset + count
	}
	view.Filters = []model.Filter{lines}
	return view
}

// searchView is what a tool for searching shows. Each is ripgrep or acts like it, with hidden files included.
func searchView(client event.Client, args arguments, globs []string) *model.View {
	mode := args.text("output_mode")
	listsByDefault := client == event.Claude || client == event.Copilot
	if mode != "content" && (mode != "" || listsByDefault) {
		return model.ShowsNothing()
	}
	reach := &model.Reach{SkipsIgnored: !args.isSet("no_ignore"), Unsure: args.text("type") != "", Exclusion: "!%s"}
	for _, list := range globs {
		if strings.Contains(list, "{") {
			reach.AddGitGlob(list)
			continue
		}
		for glob := range strings.SplitSeq(list, ",") {
			reach.AddGitGlob(glob)
		}
	}
	around := max(args.number("-C"), args.number("context"))
	match := model.Match{Before: max(around, args.number("-B")), After: max(around, args.number("-A"))}
	match.Choices, match.Dialect = []string{args.text("pattern")}, model.PerlRegexp
	match.IgnoreCase = args.isSet("-i") || args.isSet("i") || client == event.Gemini
	if args.isSet("multiline") {
		return &model.View{Reach: reach, Filters: []model.Filter{model.UnknownMatch{}}}
	}
	return &model.View{Reach: reach, Filters: []model.Filter{match}}
}

// number is an argument's value, which a model may have put in quotes, or 0.
func (a arguments) number(key string) int {
	number, _ := strconv.ParseUint(strings.Trim(string(a[key]), `"`), 10, 30) // What is too large gives the largest.
	return int(number)
}
