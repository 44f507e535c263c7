package zone

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// search finds the secrets among the files that one effect opens without naming them.
type search struct {
	*Map
	op   model.Op
	view model.View

	files     []candidate
	walked    []string // the folders that it started from, with symlinks resolved
	strayed   []Place  // where links lead it out of the readable places
	isFinding bool     // the files that are looked at now were not named
	gaveUp    string   // a place that a budget kept it from finishing
}

// candidate is a file that the effect may open.
type candidate struct {
	name    string
	label   string // as a search prints it
	rest    string // below the folder searched; empty for a file that a shell's glob names
	named   bool   // its name may say that it is a secret
	isSpare bool   // a tool made it, so it is looked at only if there is time
	picked  bool   // a glob has it opened even if it is ignored
}

// spending is what all of an event's searches have used of their budgets.
type spending struct{ names, spareNames, looks, bytes int }

func (s *search) reach() *model.Reach { return cmp.Or(s.view.Reach, &model.Reach{}) }

// folder gathers what is below a folder.
func (s *search) folder(place Place) {
	// The machine's own folders are past any budget, and their names already say what they hold.
	isKnown := place.Zones.Has(Secret | Root | HomeRoot | SystemRoot | Device)
	if s.op != model.Read && !s.view.Covered && !isKnown {
		s.walk(place.Path.Name, "", s.reach().Typed)
	}
}

// glob gathers the files that a glob or a listing stands for. It gives the glob's own zones, without what
// its text alone suggests if the real files can tell.
func (s *search) glob(place Place) Set {
	if !s.takesContent() {
		return place.Zones
	}
	folder, below := place.Path.Split()
	canTell := s.narrows()
	switch {
	case s.view.Covered && s.view.Elsewhere && s.singlesOutSecret(path.Base(below)):
		return place.Zones | Private
	case s.view.Covered:
	case place.Path.Listed:
		if around := s.of(s.op, model.Path{Name: folder}); around.Has(Secret | Root | HomeRoot | SystemRoot | Device) {
			return place.Zones
		}
		if s.op != model.Read {
			below += "/**" // A name that is listed may be a folder's.
		}
		s.walk(folder, below, s.reach().Typed)
	default:
		matches, _ := s.Machine.Glob(place.Path.Name)
		canTell = len(matches) > 0
		for _, match := range matches {
			s.match(match)
		}
	}
	if canTell && !s.view.Elsewhere && place.Zones.Has(Project|Temp) {
		return place.Zones &^ (Secret | Private)
	}
	return s.unseen(place)
}

// singlesOutSecret reports whether a glob for files that can't be listed fits a secret's name, as .en? does.
func (s *search) singlesOutSecret(glob string) bool {
	for name := range s.lists.Anywhere.SecretNames.All() {
		if !strings.Contains(name, "*") && glob[0] != '*' && model.MayMatch(strings.ToLower(glob), name) {
			return true
		}
	}
	return false
}

func (s *search) match(name string) {
	switch s.Machine.Kind(name) {
	case model.Folder:
		if s.op != model.Read {
			s.walk(name, "", path.Base(name))
		}
	case model.RegularFile:
		name = s.Machine.RealPath(name)
		s.files = append(s.files, candidate{name: name, label: path.Base(name), named: s.MayBeNamedSecret(name)})
	default:
	}
}

// findings looks at the files that were gathered, and gives those that are or may be let out.
func (s *search) findings() (places []Place) {
	const enough = 8 // for a reason to name
	for _, file := range s.worthALook() {
		isOverBudget := s.spent.looks >= limit.Looks || s.spent.bytes >= limit.LookedBytes
		if len(places) == enough || isOverBudget && file.isSpare {
			break
		}
		if isOverBudget {
			s.gaveUp = path.Dir(file.name)
			break
		}
		if zones := s.examine(file); zones != 0 {
			places = append(places, Place{model.Path{Name: file.name}, zones})
		}
	}
	if s.gaveUp != "" {
		places = append(places, Place{model.Path{Name: s.gaveUp}, s.of(s.op, model.Path{Name: s.gaveUp}) | Unsearched})
	}
	return append(places, s.strayed...)
}

// worthALook puts the likeliest files first. Where there are too many, those that git tracks under
// an ordinary name are left out: everyone with the repository has them.
func (s *search) worthALook() []candidate {
	if s.gaveUp != "" {
		// It is not approved whatever they hold, and only a plain secret is worth the time to refuse it for.
		s.files = slices.DeleteFunc(s.files, func(file candidate) bool { return !file.named })
	}
	rank := func(file candidate) int {
		switch {
		case file.named:
			return 0
		case file.isSpare:
			return 2
		default:
			return 1
		}
	}
	slices.SortFunc(s.files, func(a, b candidate) int {
		return cmp.Or(rank(a)-rank(b), len(a.name)-len(b.name), strings.Compare(a.name, b.name))
	})
	files := slices.CompactFunc(s.files, func(a, b candidate) bool { return a.name == b.name })
	own := slices.IndexFunc(files, func(file candidate) bool { return rank(file) == 2 })
	if own < 0 {
		own = len(files)
	}
	files = files[:min(len(files), own+limit.SpareLooks)]
	if own <= limit.LooksWithoutGit || s.gaveUp != "" {
		return files
	}
	reach, top := s.reach(), repository.Root(s.Machine, path.Dir(files[own-1].name))
	tracked := repository.Tracked(s.Machine, top)
	return slices.DeleteFunc(files, func(file candidate) bool {
		rest, inside := model.Within(top, file.name)
		isTracked := inside && (tracked[rest] || reach.OnlyTracked)
		return isTracked && !file.named
	})
}

// examine gives the zones of a file whose secret is or may be let out, and otherwise none.
func (s *search) examine(file candidate) Set {
	var zones Set
	if file.named {
		zones = s.of(s.op, model.Path{Name: file.name})
	}
	if s.Machine.Recall(file.name).Has(model.Credential) {
		zones |= Secret
	}
	s.isFinding = file.rest != ""
	result := s.exposure(file.name, zones, file.label)
	staysIn := result == noSecret || result == withheld
	if staysIn || s.isFinding && !s.isShown(file) {
		return 0
	}
	zones = s.of(s.op, model.Path{Name: file.name})
	switch reach := s.reach(); {
	case result != exposed || reach.Unsure && file.rest != "":
		return zones&^Secret | Unsearched
	case reach.Exclusion != "" && file.rest != "":
		return zones | Secret | Found
	default:
		return zones | Secret
	}
}

// isShown asks what is too costly to ask of every file: whether git keeps it from the search, or a twin from a diff.
func (s *search) isShown(file candidate) bool {
	switch reach := s.reach(); {
	case reach.OnlyTracked:
		return repository.Tracks(s.Machine, file.name)
	case reach.SkipsIgnored:
		return !repository.Ignores(s.Machine, file.name, file.picked) || s.mayBeUnignored(file)
	case reach.Versus != "":
		twin := reach.Versus + "/" + file.rest
		if s.Machine.Kind(twin) == model.Missing {
			return reach.ShowsLone
		}
		own, _ := s.Machine.Head(file.name, limit.SecretBytes)
		other, _ := s.Machine.Head(twin, limit.SecretBytes)
		return own != other
	default:
		return true
	}
}

// mayBeUnignored reports whether the search goes into what git ignores all the same: it was told to start
// there, or an ignore file of its own takes something back.
func (s *search) mayBeUnignored(file candidate) bool {
	start := strings.TrimSuffix(file.name, "/"+file.rest)
	for name := range s.lists.Anywhere.IgnoreFiles.All() {
		text, _ := s.Machine.Head(model.FindUpward(s.Machine, path.Dir(file.name), name), limit.LookBytes)
		if strings.Contains("\n"+text, "\n!") {
			return true
		}
	}
	return start != repository.Root(s.Machine, start) && repository.Ignores(s.Machine, start, false)
}
