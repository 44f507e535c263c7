// Package zone says what kind of place a path is: the project, a temporary
// folder, a secret, the system. Rules speak of zones, so that they need no paths.
//
// [Map.Places] works in two steps. First each path that an effect may reach gets the zones of its name and region, by
// the lists in zones.toml. Then, where content would be shown or sent, a *search* looks into the files and corrects
// what their names said about secrets. Searches share an event's budgets, and one that runs out is [Unsearched].
package zone

import (
	"fmt"
	"slices"
	"strings"
)

// Set is any number of zones. A path is usually in several.
type Set uint32

// The zones. Those that end in Root hold for the folder itself, for all of its content, and for any folder above it.
const (
	Root Set = 1 << iota
	HomeRoot
	SystemRoot
	ProjectRoot
	GitRoot
	Project // the workspace
	Temp
	Home
	System
	Outside // neither project nor temp
	Git
	Guard  // shellgate's binary and state
	Policy // shellgate's policy and the clients' hooks
	Secret
	HoldsSecrets
	Private // often holds a secret, but more often none
	Startup
	Protected
	Device
	Disposable
	Build // named like build output, which git may still track
	Existing
	Unresolved
	Remote
	Readable   // showing it lifts no prompt that guards the user's own files
	Autorun    // git, a client, an editor or CI runs it unasked
	Saved      // the copies that undo keeps, or a folder just above them
	Found      // a secret that a search or an archive comes upon, and that an argument could leave out
	Unsearched // it may hold a secret that would get out, and there is no telling
)

var names = [...]string{
	"root", "home-root", "system-root", "project-root", "git-root", "project", "temp", "home", "system", "outside",
	"git", "guard", "policy", "secret", "holds-secrets", "private", "startup", "protected", "device", "disposable",
	"build", "existing", "unresolved", "remote", "readable", "autorun", "saved", "found", "unsearched",
}

const roots = Root | HomeRoot | SystemRoot | ProjectRoot | GitRoot

// Has reports whether any of the zones is in the set.
func (s Set) Has(zones Set) bool { return s&zones != 0 }

// Parse reads names separated by spaces. A ! before a name puts it in lacking.
func Parse(text string) (having, lacking Set, err error) {
	for field := range strings.FieldsSeq(text) {
		name, negated := strings.CutPrefix(field, "!")
		switch i := slices.Index(names[:], name); {
		case i < 0:
			return 0, 0, fmt.Errorf("%q is no zone: use %s", name, strings.Join(names[:], ", "))
		case negated:
			lacking |= 1 << i
		default:
			having |= 1 << i
		}
	}
	return having, lacking, nil
}

// Fits reports whether the set is as text says, such as "secret !project".
func (s Set) Fits(text string) bool {
	having, lacking, err := Parse(text)
	return err == nil && s&having == having && !s.Has(lacking)
}
