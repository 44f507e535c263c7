package permissions

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

// movesInto reports whether a command before cmd moves work of the project to the folder, or below it.
func (j *judge) movesInto(cmd *model.Command, folder string) bool {
	isWork := func(e model.Effect) bool {
		return e.Op == model.Move && j.Zones.Of(e.Op, e.Path.Name).Fits("project !build !disposable")
	}
	lands := func(e model.Effect) bool {
		_, inside := model.Within(folder, e.Path.Name)
		return e.Op == model.Write && inside
	}
	for i, other := range j.Script.Commands {
		if other == cmd || i > maxLookBack {
			break
		}
		if slices.ContainsFunc(other.Effects, isWork) && slices.ContainsFunc(other.Effects, lands) {
			return true
		}
	}
	return false
}

// maxLookBack bounds the search for an earlier write in a very long line.
const maxLookBack = 1000

// checkEarlierWrites withdraws git's word if the line may have changed things by the time that cmd runs.
func (j *judge) checkEarlierWrites(l *loss, cmd *model.Command) {
	starts := map[*model.Command]bool{}
	for parent := cmd.Parent; parent != nil; parent = parent.Parent {
		starts[parent] = true
	}
	for i, other := range j.Script.Commands {
		if other == cmd && !cmd.Repeats {
			return
		}
		if i > maxLookBack || other != cmd && !starts[other] && mayWrite(other) {
			l.unknown = "an earlier command of the line may write"
			return
		}
	}
}

func mayWrite(cmd *model.Command) bool {
	deletes := false
	for _, effect := range cmd.Effects {
		switch {
		case effect.Op == model.Delete || effect.Op == model.DeleteTree:
			deletes = true
		case !effect.Op.Reads():
			return true
		}
	}
	return !deletes && !cmd.IsProven()
}

// madeForScratch reports whether dir is a temporary folder, and cmd runs only after the line has made a repository.
func (j *judge) madeForScratch(cmd *model.Command, dir string) bool {
	if strings.Contains(dir, model.Hole) || !j.Zones.Of(model.Discard, dir).Has(zone.Temp) {
		return false
	}
	for after, n := cmd.After, 0; after != nil && n < maxLookBack; after, n = after.Before, n+1 {
		if c := after.Command; after.Succeeded && c.Program == "git" && len(c.Sub) > 0 && (c.Sub[0] == "init" || c.Sub[0] == "clone") {
			return true
		}
	}
	return false
}
