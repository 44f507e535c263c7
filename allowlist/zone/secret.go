package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// look corrects what the names of places say about secrets, by what an effect would really let out of them.
func (z *Map) look(effect model.Effect, places []Place) []Place {
	view := model.View{}
	if effect.View != nil {
		view = *effect.View
	}
	s := search{Map: z, op: effect.Op, view: view}
	for i, place := range places {
		switch p := place.Path; {
		case p.Remote && s.mayShowSettings(p):
			places[i].Zones = s.unseen(place) | Private
		case p.Remote || p.Unresolved():
			places[i].Zones = s.unseen(place)
		case p.Glob:
			places[i].Zones = s.glob(place)
		case s.takesContent() && z.Machine.Kind(p.Name) == model.Folder:
			s.folder(place)
		default:
			places[i].Zones = s.file(place)
		}
	}
	return append(places, s.findings()...)
}

// takesContent reports whether content is shown or sent. What is only copied is looked at when the copy is.
func (s *search) takesContent() bool {
	return s.op == model.Read || s.op == model.Search || s.op == model.Send
}

// mayShowSettings reports whether a read on another machine, where nothing can be looked at, shows lines of a kind
// of file in which credentials are kept. A search may come upon any.
func (s *search) mayShowSettings(p model.Path) bool {
	if s.view.Covered || s.op != model.Read && s.op != model.Search {
		return false
	}
	base, lists := strings.ToLower(path.Base(p.Name)), &s.lists.Anywhere
	if s.op == model.Search && path.Ext(base) == "" {
		return true
	}
	return s.fits(lists.SuspectNames, base) || s.fits(lists.SettingsNames, base)
}

// unseen gives the zones of a file that can't be looked at. A list of its names alone shows no secret, most likely.
func (s *search) unseen(place Place) Set {
	isVariables := s.lists.Anywhere.VariableFiles.Fit(strings.ToLower(path.Base(place.Path.Name)))
	hasOnlySecretValues := place.Zones.Has(Secret) && isVariables && !s.isSealed(place.Path.Name)
	if hasOnlySecretValues && redact.HidesValues(s.view.Filters) {
		return place.Zones&^Secret | Private
	}
	return place.Zones
}

// file gives the zones of one file that an effect names.
func (s *search) file(place Place) Set {
	name, zones := place.Path.Name, place.Zones
	if s.op.Reads() || s.op == model.Move {
		if s.Machine.Recall(name).Has(model.Credential) {
			zones |= Secret
		}
	}
	if !s.takesContent() && !zones.Has(Secret|Private) {
		return zones
	}
	if s.view.Text == "" && s.Machine.Kind(name) != model.RegularFile {
		return s.unseen(Place{place.Path, zones})
	}
	switch s.exposure(name, zones, s.reach().Typed) {
	case noSecret:
		if zones.Has(Project | Temp) {
			return zones &^ (Secret | Private)
		}
		return zones &^ Secret
	case withheld:
		if zones.Has(Project | Temp) {
			return zones &^ (Secret | Private)
		}
		return zones&^Secret | Private
	case unknown:
		return zones | Private
	default:
		if s.view.Patch && s.reach().Exclusion != "" {
			zones |= Found
		}
		if s.takesContent() {
			return zones | Secret
		}
		return zones
	}
}

// exposure is what an effect does to a file's credentials.
type exposure uint8

const (
	noSecret exposure = iota
	withheld          // it is a secret, and none of its credentials gets out
	unknown           // it can't be read to its end
	perhaps           // it depends on a pattern that can't be tried
	exposed
)

// exposure looks at a file. The label is what a search prints before its lines.
func (s *search) exposure(name string, zones Set, label string) exposure {
	scrutiny := s.scrutiny(name, zones)
	if scrutiny == redact.Sealed && !s.isFinding {
		return exposed // The user has said that to read it asks.
	}
	isSettings := s.view.Text != "" && !s.view.Patch
	if scrutiny < redact.Private && !isSettings && s.isNeverSecret(name) {
		return noSecret
	}
	text, isText, isWhole := s.content(name, scrutiny)
	switch {
	case isSettings:
		scrutiny = redact.Private
	case s.view.Patch:
		scrutiny = forCommitted(scrutiny)
	}
	document := redact.Examine(text, scrutiny)
	isNamed, isKnown := scrutiny >= redact.Secret, isText && isWhole && !s.view.Elsewhere
	if !isNamed && !document.HoldsCredential() {
		if scrutiny == redact.Private && !isWhole {
			return unknown
		}
		return noSecret
	}
	shown := document.Shows(label, s.view.Filters)
	switch isFilteredOut := shown == redact.Withheld && s.narrows(); {
	case isFilteredOut && (isKnown || !isNamed):
		return withheld
	case !isSettings && s.isExample(name, text, scrutiny, isKnown):
		return noSecret
	case shown == redact.Perhaps:
		return perhaps
	case isFilteredOut && s.isFinding:
		if isText {
			return unknown
		}
		return withheld // A search only says that a binary file matches.
	default:
		return exposed
	}
}

// narrows reports whether the effect is known to let out only a part of a file.
func (s *search) narrows() bool {
	return slices.ContainsFunc(s.view.Filters, func(filter model.Filter) bool {
		switch filter.(type) {
		case model.Reorder, model.Other:
			return false
		default:
			return true
		}
	})
}

// content gives as much of a file as its name makes worth reading.
func (s *search) content(name string, scrutiny redact.Scrutiny) (text string, isText, isWhole bool) {
	if s.view.Text != "" {
		return s.view.Text, true, true
	}
	size := limit.LookBytes
	if scrutiny >= redact.Private {
		size = limit.SecretBytes
	}
	text, isText = s.Machine.Head(name, size)
	s.spent.looks++
	s.spent.bytes += len(text)
	// Text is a quarter of its bytes at least, when it is UTF-16 with nothing but line ends.
	return text, isText, len(text) < size/4
}
