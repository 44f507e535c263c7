package permissions

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

const (
	// workPlaces are where approved work may change files.
	workPlaces = zone.Project | zone.Temp
	// unsure places are not known to lie in the workspace or a scratch folder.
	unsure = zone.Outside | zone.Unresolved | zone.Remote
	// guarded places are left to a person wherever they lie.
	guarded = zone.Git | zone.Guard | zone.Policy | zone.Autorun | zone.Startup | zone.Protected | zone.Device |
		zone.Secret | zone.Private
)

// beyondPlaces says which path that a command touches is no place for approved work, or "".
func (d *decider) beyondPlaces(class model.Class, cmd *model.Command) string {
	for _, effect := range cmd.Effects {
		if why := d.beyondEffect(class, effect); why != "" {
			return why
		}
	}
	// Code in a scratch folder may be anybody's.
	places := workPlaces
	if class.Has(runsCode) {
		places = zone.Project
	}
	for _, used := range cmd.Uses {
		if !d.isOwn(used, places) {
			return "it is pointed at " + model.Show(used.Name)
		}
	}
	return d.showsOutside(cmd)
}

func (d *decider) beyondEffect(class model.Class, effect model.Effect) string {
	if effect.Op == model.Send && class == model.Localhost {
		// The server may answer with what it was sent.
		if effect.Op = model.Read; !d.Zones.IsReadable(effect) {
			return "it sends " + model.Show(effect.Path.Name)
		}
	}
	// What a test or a build writes is its output, or the same code in another form.
	isOutput := class.Has(runsCode) && !effect.Redirect && !effect.Op.Deletes()
	isOrdinaryChange := !effect.Op.Reads() && d.mayChange(effect)
	if isOrdinaryChange && (isOutput || d.losesNothing(effect)) {
		return ""
	}
	return d.doubtOf(effect)
}

// holdsThrough reports whether what approves a command covers this redirect of its output too.
func (d *decider) holdsThrough(effect model.Effect) bool {
	isWritten := effect.Redirect && effect.Op.Writes() && d.Event.Mode != event.PlanMode
	return isWritten && d.mayChange(effect) && d.losesNothing(effect)
}

// isOwn reports whether a path lies in one of the zones wherever it leads, and is no secret.
func (d *decider) isOwn(p model.Path, zones zone.Set) bool {
	isForeign := func(place zone.Place) bool {
		return !place.Zones.Has(zones) || place.Zones.Has(unsure|zone.Secret|zone.Private)
	}
	places := d.Zones.Places(model.Effect{Op: model.Inspect, Path: p})
	return model.IsAbs(p.Name) && !slices.ContainsFunc(places, isForeign)
}

// losesNothing reports whether a change can be taken back, or destroys nothing of worth.
func (d *decider) losesNothing(effect model.Effect) bool {
	isKept := func(place zone.Place) bool {
		isThere := place.Path.Glob || d.Machine.Kind(place.Path.Name) != model.Missing
		return isThere && !place.Zones.Has(zone.Temp|zone.Disposable)
	}
	return d.savesWork() || effect.Op == model.Create || !slices.ContainsFunc(d.Zones.Places(effect), isKept)
}

// mayChange reports whether all that an effect reaches is an ordinary file of the workspace or a scratch folder.
func (d *decider) mayChange(effect model.Effect) bool {
	if effect.From.Has(model.Credential | model.Environment) {
		return false // The file would become a secret.
	}
	places := d.Zones.Places(effect)
	if effect.Op == model.Move {
		// A link that is moved would lead a later write of the line to its target.
		places = slices.Concat(places, d.Zones.Places(model.Effect{Op: model.Edit, Path: effect.Path}))
	}
	return !slices.ContainsFunc(places, func(place zone.Place) bool { return !d.isOrdinary(effect.Op, place) })
}

func (d *decider) isOrdinary(op model.Op, place zone.Place) bool {
	replacesFolder := op == model.Write || op.Recursive()
	switch {
	case !place.Zones.Has(workPlaces) || place.Zones.Has(unsure|guarded):
		return false
	case replacesFolder && d.isTop(place):
		return false // That takes the guarded files with it.
	case place.Path.Listed:
		// The names are not looked at one by one, so any guarded file could be among them.
		return op.Deletes() && place.Zones.Has(zone.Disposable)
	case place.Path.Glob && d.reachesTooFar(place):
		return false
	}
	return !d.isGitHook(place.Path.Name)
}

func (d *decider) isTop(place zone.Place) bool {
	return place.Zones.Has(zone.ProjectRoot) || d.Zones.Workspace.TopOf(place.Path.Name) == place.Path.Name
}

// reachesTooFar reports whether a glob may stand for hidden settings that are not there yet, or for the scratch files
// of other programs.
func (d *decider) reachesTooFar(place zone.Place) bool {
	folder, below := place.Path.Split()
	picksHidden := strings.HasPrefix(below, ".") || strings.HasPrefix(path.Base(below), ".")
	isShared := !d.Zones.Of(model.Inspect, folder).Has(workPlaces)
	return picksHidden || isShared && strings.IndexAny(below, "*?[") == 0
}

// isGitHook reports whether a path is in, or holds, the folder that core.hooksPath names.
func (d *decider) isGitHook(name string) bool {
	top := d.Zones.Workspace.TopOf(name)
	if top == "" {
		return false
	}
	folders, known := d.gitHooks[top]
	if !known {
		folders = repository.HookFolders(d.Machine, top)
		d.gitHooks[top] = folders
	}
	return slices.ContainsFunc(folders, func(hooks string) bool {
		hooks, changed := strings.ToLower(hooks), strings.ToLower(name)
		return model.Holds(hooks, changed) || model.Holds(changed, hooks) && name != top
	})
}
