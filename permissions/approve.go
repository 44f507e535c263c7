package permissions

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// runsCode are the classes that run the project's own code.
const runsCode = model.Tests | model.Builds

// approved gives the classes of work that need no prompt in this call.
func (j *judge) approved() model.Class {
	switch {
	case j.Event.Kind != event.PreTool || j.Event.Mode == event.PlanMode:
		return 0
	case !j.savesWork():
		return j.Policy.Approve &^ model.Files
	}
	return j.Policy.Approve
}

// savesWork reports whether undo stands behind the call.
func (j *judge) savesWork() bool { return j.stakes != nil && j.Policy.Undo.MaxBytes() > 0 }

// part decides one command: it only reads, an allow entry covers it, or it is work of an approved class.
func (j *judge) part(cmd *model.Command) decision.Part {
	part := decision.Part{Command: cmd, Verdict: model.Pass, Why: j.doubt(cmd)}
	if part.Why == "" {
		part.Verdict, part.Why = model.Allow, cmp.Or(j.liftOf(cmd), "read-only")
		return part
	}
	class := j.approvedClass(cmd)
	if class == 0 {
		return part
	}
	if part.Why = j.beyond(class, cmd); part.Why == "" {
		part.Verdict, part.Why = model.Allow, "approved as "+class.String()
		if cmd.Delegates {
			part.Why = "approved if all that it runs is"
		}
	}
	return part
}

// redirects reports whether cmd only sends to files the output of the approved command before it.
// That is how PowerShell's redirects are described, and those of a Bash group.
func (j *judge) redirects(cmd *model.Command) bool {
	isBareRedirect := cmd.Program == "" && cmd.IsProven() && cmd.Streams != model.Streams{}
	isFreeRedirect := isBareRedirect && !j.flagged[cmd]
	if !isFreeRedirect || len(cmd.Looks) > 0 || !allFit(cmd.Effects, j.holdsThrough) {
		return false
	}
	const mostLookedBack = 256 // All that its task holds comes between the two.
	for _, part := range slices.Backward(j.Parts[max(0, len(j.Parts)-mostLookedBack):]) {
		if part.Command.Program != "" && part.Command.Parent == cmd.Parent {
			return part.Command.Streams == cmd.Streams && part.Verdict == model.Allow && !part.Command.IsProven()
		}
	}
	return false
}

func allFit[T any](items []T, fits func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !fits(item) })
}

// approvedClass gives the approved class that a command may fall under, or none.
func (j *judge) approvedClass(cmd *model.Command) model.Class {
	approved, own := j.approved(), cmd.Class&model.AllWork
	switch {
	case cmd.IsProven() && approved.Has(model.Files):
		return model.Files // It is a reader whose output goes to a file.
	case cmd.Delegates:
		return approved & runsCode
	case own&^approved != 0:
		return 0
	}
	return own
}

// beyond says how a command goes beyond its class, or "".
func (j *judge) beyond(class model.Class, cmd *model.Command) string {
	// A file's path says where it is. Tests, builds and git act on the folder, and run what they find there.
	actsOnFolder := class.Has(runsCode | model.Git)
	isForeign := func(dir string) bool { return !j.isOwn(model.Path{Name: dir}, zone.Project) }
	switch {
	case !cmd.IsUnderstood():
		return cmp.Or(cmd.Doubt.Beyond, cmd.Doubt.Why)
	case cmd.Remote:
		return "it runs on another machine"
	case j.isCautioned(cmd):
		return "a rule speaks of it"
	case actsOnFolder && slices.ContainsFunc(cmd.Dirs, isForeign):
		return "it may run outside the workspace"
	}
	return cmp.Or(j.beyondPlaces(class, cmd), j.beyondTask(cmd))
}

// isCautioned reports whether a built-in rule has something against a command, in whichever mode.
// One that guards work has nothing against it when none is at stake.
func (j *judge) isCautioned(cmd *model.Command) bool {
	if j.objected == nil {
		j.objected = map[*model.Command]bool{}
		for _, f := range j.Findings {
			j.objected[f.Command] = j.objected[f.Command] || f.Source == nil
		}
	}
	stands := func(concern model.Concern) bool { return len(concern.Loses) == 0 || !j.savesWork() }
	return j.objected[cmd] || slices.ContainsFunc(cmd.Concerns, stands)
}

// beyondTask says what a command's scripts and tasks hold that is not approved, or "".
func (j *judge) beyondTask(cmd *model.Command) string {
	switch task := cmd.Task; {
	case task == nil:
	case task.Unknown:
		return "its task can't be read, and has no conventional name"
	case task.Named&^j.approved() != 0:
		return "its task can't be read, and is named for " + task.Named.String()
	default:
		for _, held := range task.Holds {
			if !j.isApproved(held) {
				return "its task holds `" + decision.Excerpt(held.Source) + "`"
			}
		}
	}
	return ""
}

// isApproved remembers its answers, as a task that many others run is held by each.
func (j *judge) isApproved(held *model.Command) bool {
	approved, known := j.held[held]
	if !known {
		j.held[held] = false
		approved = j.part(held).Verdict == model.Allow
		j.held[held] = approved
	}
	return approved
}

// approvesFileTool reports whether `files` covers a call of one of the client's own tools for changing files.
func (j *judge) approvesFileTool(cmd *model.Command) bool {
	reads := func(effect model.Effect) bool { return effect.Op.Reads() }
	onlyChanges := len(cmd.Effects) > 0 && !slices.ContainsFunc(cmd.Effects, reads)
	isClients := !j.Event.IsOtherTool()
	return j.approved().Has(model.Files) && onlyChanges && isClients &&
		!j.isCautioned(cmd) && j.beyondPlaces(model.Files, cmd) == ""
}
