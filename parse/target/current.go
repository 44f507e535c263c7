package target

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// current is what a tool would use by its own settings, after what the line has done to them.
func (s *search) current(kind *grammar.TargetKind) []value {
	if s.cmd.Remote {
		return nil
	}
	files, certain := s.settingsOf(kind)
	values, replaced := s.switched(kind, files)
	if !replaced {
		values = append(values, s.stored(kind, files)...)
	}
	for i := range values {
		values[i].doubtful = values[i].doubtful || !certain || s.history().isUnsettled(s.cmd)
	}
	return values
}

// switched lists what earlier commands may have switched to, and reports whether the last of them surely did.
func (s *search) switched(kind *grammar.TargetKind, files []string) (values []value, replaced bool) {
	switches := s.history().switchesBefore(kind.Name, s.cmd)
	if len(switches) > maxCandidates {
		switches, values = switches[len(switches)-maxCandidates:], s.read("?")
	}
	for i, earlier := range slices.Backward(switches) {
		switcher := &search{Resolver: s.Resolver, cmd: earlier.cmd}
		names := switcher.first(kind, earlier.to+" ?")
		for j := range names {
			names[j].source = "a switch earlier in the line"
			names[j].doubtful = names[j].doubtful || earlier.cmd.Origin.Kind == model.InEntry
		}
		itsFiles, _ := switcher.settingsOf(kind)
		hasSameFiles := slices.Equal(files, itsFiles) || strings.Contains(strings.Join(kind.Files, ""), "{")
		isRewritten := slices.ContainsFunc(files, func(file string) bool { return s.history().wrote(file, s.cmd) })
		standsInFiles := i == len(switches)-1 && hasSameFiles && !isRewritten
		if standsInFiles && s.cmd.After.Proves(earlier.cmd, true) {
			return names, true
		}
		values = append(values, names...)
	}
	return values, false
}

// stored reads the name from the first file that has one. A file that the line changes could hold any.
func (s *search) stored(kind *grammar.TargetKind, files []string) (values []value) {
	for _, file := range files {
		if strings.Contains(file, model.Hole) || s.history().wrote(file, s.cmd) {
			values = append(values, s.read("?")...)
		}
		if names := s.namesIn(kind, file); len(names) > 0 {
			return append(values, names...)
		}
	}
	if kind.Default != "" {
		return append(values, value{text: kind.Default, source: "the default"})
	}
	// A switch that may have failed leaves whatever the tool falls back on.
	if !kind.Detail && len(s.history().switchesBefore(kind.Name, s.cmd)) > 0 {
		return append(values, s.read("?")...)
	}
	return values
}

func (s *search) namesIn(kind *grammar.TargetKind, file string) []value {
	if kind.Format == grammar.RailsDatabases {
		return s.databasesIn(file, strings.Fields(kind.Key))
	}
	if kind.Format == grammar.PulumiWorkspaces {
		return s.stacksIn(s.pulumiWorkspace(file))
	}
	if name := currentIn(kind, s.text(file)); name != "" {
		return []value{{text: name, source: s.shown(file)}}
	}
	return nil
}

// settingsOf lists a tool's files of settings, and reports whether the command is sure to read those.
func (s *search) settingsOf(kind *grammar.TargetKind) (files []string, certain bool) {
	for _, place := range kind.Files {
		source, rest, _ := strings.Cut(s.filled(place), "/")
		values := []value{{text: source}}
		switch {
		case source == "~":
			values = s.read("HOME")
			if len(values) == 0 {
				values = []value{{text: model.Home(s.Machine)}}
			}
		case strings.IndexAny(source, "-$") == 0:
			values = s.read(strings.TrimPrefix(source, "$"))
		}
		if len(values) == 0 {
			continue
		}
		for _, name := range splitPaths(values[0].text) {
			name = model.ExpandHome(s.Machine, strings.TrimSuffix(name+"/"+rest, "/"))
			for _, dir := range s.cmd.Dirs {
				files = append(files, model.Resolve(dir, model.Literal(model.CleanPath(name))).Name)
			}
		}
		files = slices.Compact(files)
		isOnePlace := len(s.cmd.Dirs) == 1 || model.IsAbs(values[0].text)
		mayBeMoved := values[0].doubtful && (source != "~" || strings.Contains(s.Script.Line, "HOME="))
		return files[:min(len(files), maxCandidates)], isOnePlace && !mayBeMoved
	}
	return nil, true
}

func splitPaths(list string) []string {
	separator := ':'
	if model.HasDrive(list) || strings.Contains(list, ";") {
		separator = ';'
	}
	return strings.FieldsFunc(list, func(c rune) bool { return c == separator })
}

// detailsOf gives what a tool's settings say of a name, such as the host behind an alias.
func (s *search) detailsOf(kind *grammar.TargetKind, name string) (all []detail) {
	withDetails := []grammar.SettingsFormat{grammar.Kubeconfig, grammar.AzureProfile, grammar.SSHConfig}
	if s.SpelledOnly || s.cmd.Remote || !slices.Contains(withDetails, kind.Format) {
		return nil
	}
	files, _ := s.settingsOf(kind)
	for _, file := range files {
		key := [2]string{file, name}
		details, known := s.details[key]
		if !known {
			details = s.detailsIn(kind.Format, s.text(file), name)
			for i := range details {
				details[i].source = s.shown(file)
			}
			if s.details == nil {
				s.details = map[[2]string][]detail{}
			}
			s.details[key] = details
		}
		all = append(all, details...)
	}
	return all
}

// text is "" for a file that can't be read.
func (r *Resolver) text(file string) string {
	const maxSettings = 4 << 20
	text, known := r.texts[file]
	if !known && !strings.Contains(file, model.Hole) {
		text, _ = r.Machine.Head(file, maxSettings)
		if r.texts == nil {
			r.texts = map[string]string{}
		}
		r.texts[file] = text
	}
	return text
}

// shown is a file's name as a person would write it.
func (s *search) shown(file string) string {
	if rest, ok := model.Within(s.cmd.Dirs[0], file); ok {
		return strings.TrimPrefix(rest, "/")
	}
	if rest, ok := model.Within(model.Home(s.Machine), file); ok {
		return "~/" + strings.TrimPrefix(rest, "/")
	}
	return file
}
