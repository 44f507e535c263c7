package doctor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// setup checks what all clients share.
func (d Doctor) setup() []Finding {
	return slices.Concat(d.policy(), d.state(), d.ownSwitches(), skips(d.Getenv(hook.SkipVariable), "the environment"))
}

// protectManaged gives the folder to the administrators and the system, and lets users read it.
const protectManaged = `As an administrator, run: icacls C:\ProgramData\shellgate /setowner *S-1-5-32-544 /T; then ` +
	`icacls C:\ProgramData\shellgate /inheritance:r ` +
	`/grant:r "*S-1-5-32-544:(OI)(CI)F" "*S-1-5-18:(OI)(CI)F" "*S-1-5-32-545:(OI)(CI)RX"`

func (d Doctor) policy() []Finding {
	var findings []Finding
	sources := d.Guard.Folders.Sources()
	for _, fault := range d.Guard.Validate(sources) {
		findings = append(findings, problem("Mend it, then run `shellgate validate`.",
			"the policy is invalid: %s", fault))
	}
	for _, name := range d.Guard.Policy.Untrusted {
		if _, managed := model.Within(d.Guard.Folders.Managed, name); managed {
			findings = append(findings, problem(protectManaged,
				"%s can be changed by ordinary users, so it only tightens", name))
			continue
		}
		findings = append(findings, warning("Read it, then run `shellgate trust`.",
			"%s is not trusted, so it only tightens", name))
	}
	switch {
	case len(findings) > 0:
		return findings
	case len(sources) == 0:
		return []Finding{ok("there is no policy file, so the built-in rules apply")}
	default:
		return []Finding{ok("the policy is valid")}
	}
}

func (d Doctor) state() []Finding {
	folder := d.Guard.Folders.State
	if err := checkWritable(folder); err != nil {
		return []Finding{problem("Make it a folder of your own, or set XDG_STATE_HOME to one.",
			"the state folder %s can't be written, so gates stay closed and nothing is logged: %v", folder, err)}
	}
	return []Finding{
		ok("the state folder %s can be written", folder),
		ok("undo: %s", d.Guard.History().Store.Summary()),
	}
}

// checkWritable tries the folder or, if it is yet to be made, the nearest one above it.
func checkWritable(folder string) error {
	if folder == "" {
		return state.ErrNoFolder
	}
	if _, err := os.Lstat(folder); errors.Is(err, fs.ErrNotExist) && filepath.Dir(folder) != folder {
		return checkWritable(filepath.Dir(folder))
	}
	file, err := os.CreateTemp(folder, ".shellgate-doctor")
	if err != nil {
		return errors.Unwrap(err) // The name of the trial file would only confuse.
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}
