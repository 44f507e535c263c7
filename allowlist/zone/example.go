package zone

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
)

// isNeverSecret reports whether a file with an ordinary name is not worth a look: what is in it is published,
// made by a tool, or made up for a test.
func (z *Map) isNeverSecret(name string) bool {
	lists := &z.lists.Anywhere
	base := strings.ToLower(path.Base(name))
	isTestCode := z.fits(lists.SourceNames, base) && !z.fits(lists.DocumentNames, base) && z.isNamedAsExample(name)
	return isTestCode || z.fits(lists.UnreadNames, base) || z.isDependency(name)
}

func (z *Map) isDependency(name string) bool {
	rest, inHome := withinAny(z.home, name)
	rest = strings.ToLower(rest)
	isDownloaded := inHome && z.lists.Home.Caches.Fit(rest) && z.lists.Home.Readable.Fit(rest)
	return isDownloaded || z.fitsFolder(z.lists.Anywhere.Dependencies, strings.ToLower(name))
}

// isNamedAsExample goes by the path below the checkout's top, as the checkout itself may lie in any folder.
func (z *Map) isNamedAsExample(name string) bool {
	lists := &z.lists.Anywhere
	rest := path.Base(name)
	if at, inWorkspace := z.position(name); inWorkspace {
		rest = at.Rest
	}
	if z.isDependency(name) {
		rest = name
	}
	rest = strings.ToLower(rest)
	base := path.Base(rest)
	byName := z.fits(lists.ExampleNames, base) || z.fits(lists.DocumentNames, base)
	return byName || z.fitsFolder(lists.ExampleFolders, rest)
}

// isExample reports whether what looks like a secret is a committed fixture, example or set of defaults.
// Git is started only here, once something has been found.
func (z *Map) isExample(name, text string, scrutiny redact.Scrutiny, isKnown bool) bool {
	if scrutiny == redact.Sealed || z.Machine.Recall(name).Has(model.Credential) {
		return false
	}
	isNamedSo := z.isNamedAsExample(name)
	if isNamedSo && z.isDependency(name) {
		return true
	}
	milder := forCommitted(scrutiny)
	mayBeDefaults := (isKnown || scrutiny < redact.Secret) && !redact.Examine(text, milder).HoldsCredential()
	if !isNamedSo && !mayBeDefaults {
		return false
	}
	committed, ok := repository.Committed(z.Machine, name)
	return ok && !redact.Examine(text, scrutiny).HasNewCredential(committed)
}

// forCommitted judges less closely what everyone with the repository has. A real credential is one all the same.
func forCommitted(scrutiny redact.Scrutiny) redact.Scrutiny {
	if scrutiny == redact.Secret {
		return redact.Private
	}
	return redact.Ordinary
}

// IsNewSecret reports whether committing text as a file's content, or as what is added to it, would add a secret to
// the repository. A file that is no text has only its name to go by.
func (z *Map) IsNewSecret(name, text string, isText bool) bool {
	zones := z.Of(model.Read, name)
	if z.Machine.Recall(name).Has(model.Credential) {
		zones |= Secret
	}
	scrutiny := z.scrutiny(name, zones)
	if scrutiny < redact.Private && z.isNeverSecret(name) {
		return false
	}
	// Made-up values are what fixtures and defaults are for, so there only what looks real counts.
	if z.isNamedAsExample(name) && scrutiny != redact.Sealed && isText {
		scrutiny = redact.Ordinary
	}
	document := redact.Examine(text, scrutiny)
	if !document.HoldsCredential() && (isText || scrutiny < redact.Secret) {
		return false
	}
	committed, ok := repository.Committed(z.Machine, name)
	return !ok || document.HasNewCredential(committed)
}

// IsUnpublishedSecret reports whether a commit adds a credential that no remote has in that file. What is committed
// was most likely meant to be, so defaults don't count, nor does a file that is no text.
func (z *Map) IsUnpublishedSecret(top string, added repository.Change) bool {
	name := top + "/" + added.Name
	scrutiny := z.Scrutiny(name)
	switch {
	case scrutiny == redact.Sealed:
	case scrutiny < redact.Private && z.isNeverSecret(name):
		return false
	case z.isNamedAsExample(name):
		scrutiny = redact.Ordinary
	default:
		scrutiny = forCommitted(scrutiny)
	}
	document := redact.Examine(added.Text, scrutiny)
	return document.HoldsCredential() && document.HasNewCredential(repository.Published(z.Machine, top, added.Name))
}
