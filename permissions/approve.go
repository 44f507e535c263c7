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
func (d *decider) approved() model.Class {
	switch {
	case d.Event.Kind != event.PreTool || d.Event.Mode == event.PlanMode:
		return d.ruled
	case !d.savesWork():
		return d.ruled | d.Policy.Approve&^model.Files
	}
	return d.ruled | d.Policy.Approve
}

// approving is the decider as if `approve` had more classes. It holds a rule that loosens by `runs` to the same bounds.
func (d *decider) approving(classes model.Class) *decider {
	wider := *d
	wider.ruled, wider.held, wider.objected = classes, map[*model.Command]bool{}, nil
	return &wider
}

// savesWork reports whether undo stands behind the call.
func (d *decider) savesWork() bool { return d.stakes != nil && d.Policy.Undo.MaxBytes() > 0 }

// part decides one command: it only reads, an allow entry covers it, or it is work of an approved class.
func (d *decider) part(cmd *model.Command) decision.Part {
	part := decision.Part{Command: cmd, Verdict: model.Pass, Why: d.doubt(cmd)}
	if part.Why == "" {
		part.Verdict, part.Why = model.Allow, cmp.Or(d.liftOf(cmd), "read-only")
		return part
	}
	class := d.approvedClass(cmd)
	if class == 0 {
		return part
	}
	if part.Why = d.beyond(class, cmd); part.Why == "" {
		part.Verdict, part.Why = model.Allow, "approved as "+class.String()
		if cmd.Delegates {
			part.Why = "approved if all that it runs is"
		}
	}
	return part
}

// redirects reports whether cmd only sends to files the output of the approved command before it.
// That is how PowerShell's redirects are described, and those of a Bash group.
func (d *decider) redirects(cmd *model.Command) bool {
	isBareRedirect := cmd.Program == "" && cmd.IsProven() && cmd.Streams != model.Streams{}
	isFreeRedirect := isBareRedirect && !d.flagged[cmd]
	if !isFreeRedirect || len(cmd.Looks) > 0 || !allFit(cmd.Effects, d.holdsThrough) {
		return false
	}
	const mostLookedBack = 256 // All that its task holds comes between the two.
	for _, part := range slices.Backward(d.Parts[max(0, len(d.Parts)-mostLookedBack):]) {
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
func (d *decider) approvedClass(cmd *model.Command) model.Class {
	approved, own := d.approved(), cmd.Class&model.AllWork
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
func (d *decider) beyond(class model.Class, cmd *model.Command) string {
	// A file's path says where it is. Tests, builds and git act on the folder, and run what they find there.
	actsOnFolder := class.Has(runsCode | model.Git)
	isForeign := func(dir string) bool { return !d.isOwn(model.Path{Name: dir}, zone.Project) }
	switch {
	case !cmd.IsUnderstood():
		return cmp.Or(cmd.Doubt.Beyond, cmd.Doubt.Why)
	case cmd.Remote:
		return "it runs on another machine"
	case d.isCautioned(cmd):
		return "a rule speaks of it"
	case actsOnFolder && slices.ContainsFunc(cmd.Dirs, isForeign):
		return "it may run outside the workspace"
	}
	return cmp.Or(d.beyondPlaces(class, cmd), d.beyondTask(cmd))
}

// isCautioned reports whether a built-in rule has something against a command, in whichever mode.
// One that guards work has nothing against it when none is at stake.
func (d *decider) isCautioned(cmd *model.Command) bool {
	if d.objected == nil {
		d.objected = map[*model.Command]bool{}
		for _, f := range d.Findings {
			d.objected[f.Command] = d.objected[f.Command] || f.Source == nil
		}
	}
	stands := func(concern model.Concern) bool { return len(concern.Loses) == 0 || !d.savesWork() }
	return d.objected[cmd] || slices.ContainsFunc(cmd.Concerns, stands)
}

// beyondTask says what a command's scripts and tasks hold that is not approved, or "".
func (d *decider) beyondTask(cmd *model.Command) string {
	switch task := cmd.Task; {
	case task == nil:
	case task.Unknown:
		return "its task can't be read, and has no conventional name"
	case task.Named&^d.approved() != 0:
		return "its task can't be read, and is named for " + task.Named.String()
	default:
		for _, held := range task.Holds {
			if !d.isApproved(held) {
				return "its task holds `" + decision.Excerpt(held.Source) + "`"
			}
		}
	}
	return ""
}

// isApproved remembers its answers, as a task that many others run is held by each.
func (d *decider) isApproved(held *model.Command) bool {
	approved, known := d.held[held]
	if !known {
		d.held[held] = false
		approved = d.part(held).Verdict == model.Allow
		d.held[held] = approved
	}
	return approved
}

// approvesFileTool reports whether `files` covers a call of one of the client's own tools for changing files.
func (d *decider) approvesFileTool(cmd *model.Command) bool {
	reads := func(effect model.Effect) bool { return effect.Op.Reads() }
	onlyChanges := len(cmd.Effects) > 0 && !slices.ContainsFunc(cmd.Effects, reads)
	isCovered := d.approved().Has(model.Files) && onlyChanges && !d.Event.IsOtherTool()
	return isCovered && !d.isCautioned(cmd) && d.beyondPlaces(model.Files, cmd) == ""
}
