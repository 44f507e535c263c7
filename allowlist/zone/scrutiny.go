package zone

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// Scrutiny says how closely a file's name asks for it to be looked at.
func (z *Map) Scrutiny(name string) redact.Scrutiny {
	return z.scrutiny(name, z.Of(model.Read, name))
}

func (z *Map) scrutiny(name string, zones Set) redact.Scrutiny {
	switch {
	case zones.Has(Secret) && z.isSealed(name):
		return redact.Sealed
	case zones.Has(Secret):
		return redact.Secret
	case zones.Has(Private):
		return redact.Private
	}
	base := z.original(strings.ToLower(path.Base(name)))
	lists := &z.lists.Anywhere
	switch {
	case z.fits(lists.SuspectNames, base) && !z.fits(lists.SourceNames, base):
		return redact.Private
	case z.fits(lists.SettingsNames, base) || !strings.Contains(base, "."):
		return redact.Settings
	default:
		return redact.Ordinary
	}
}

func (z *Map) isSealed(name string) bool { return z.MatchesAny(z.Secret, name, false) }

// original is the name of the file that a backup was made of, or else the name itself.
func (z *Map) original(base string) string {
	const maxEndings = 4
	if inner, ok := strings.CutSuffix(strings.TrimPrefix(base, "#"), "#"); ok {
		return inner // Emacs saves unsaved work so.
	}
	for range maxEndings {
		start := strings.LastIndexAny(base, ".-_ ~(")
		if start <= 0 || !z.fits(z.lists.Anywhere.BackupEndings, base[start:]) {
			break
		}
		base = strings.TrimRight(base[:start], " ")
	}
	return base
}
