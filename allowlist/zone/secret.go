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
	if place.Zones.Has(Secret) && isVariables && !s.isSealed(place.Path.Name) && redact.HidesValues(s.view.Filters) {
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
	switch shown := document.Shows(label, s.view.Filters); {
	case shown == redact.Withheld && s.narrows() && (isKnown || !isNamed):
		return withheld
	case !isSettings && s.isExample(name, text, scrutiny, isKnown):
		return noSecret
	case shown == redact.Perhaps:
		return perhaps
	case shown == redact.Withheld && s.narrows() && s.isFinding:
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

// carries names a secret that data was made from, if there is one.
func (z *Map) carries(data *model.Flow) (origin string, ok bool) {
	if data.Has(model.Credential | model.Environment) {
		return data.Label, true
	}
	data.EachFile(map[*model.Flow]bool{}, func(node *model.Flow) {
		for _, place := range z.Places(model.Effect{Op: model.Send, Path: *node.File, View: node.View}) {
			if !ok && place.Zones.Has(Secret) {
				origin, ok = place.Path.Name, true
			}
		}
	})
	return origin, ok
}

// SecretCopies lists the files that a command fills from a secret.
func (z *Map) SecretCopies(cmd *model.Command) (names []string) {
	for _, effect := range cmd.Effects {
		p := effect.Path
		if effect.From == nil || p.Remote || p.Glob || p.Unresolved() {
			continue
		}
		if origin, ok := z.carries(effect.From); ok && origin != p.Name {
			names = append(names, p.Name)
		}
	}
	return names
}
