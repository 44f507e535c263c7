package target

import (
	"cmp"
	"slices"
	"strings"
)

// databasesIn gives the values that database.yml has under some keys, for each database of the command's environment.
func (s *search) databasesIn(file string, keys []string) (values []value) {
	text := s.text(file)
	section := sectionOf(text, cmp.Or(s.nameOf("environment"), "development")+":")
	settings := settingsIn(section, keys)
	// What a section lacks, it has from the one that it merges.
	if _, merged, merges := strings.Cut(section, "<<: *"); merges && len(settings) == 0 {
		anchor, _, _ := strings.Cut(merged, "\n")
		settings = settingsIn(sectionOf(text, "&"+strings.TrimSpace(anchor)), keys)
	}
	for _, setting := range settings[:min(len(settings), maxCandidates)] {
		if !strings.Contains(setting, "<%") {
			values = append(values, value{text: setting, source: s.shown(file)})
		} else if name, fallback := variableIn(setting); name != "" {
			v, _ := s.variable(name)
			values = append(values, value{text: cmp.Or(v.text, fallback), source: cmp.Or(v.source, s.shown(file))})
		}
	}
	return values
}

// sectionOf gives the lines below the key at the top of a YAML file that has this name or anchor.
func sectionOf(text, word string) string {
	var section strings.Builder
	inside := false
	for line := range strings.Lines(text) {
		if !strings.ContainsAny(line[:1], " \t#\n<") {
			inside = slices.Contains(strings.Fields(line), word)
		} else if inside {
			section.WriteString(line)
		}
	}
	return section.String()
}

func settingsIn(section string, keys []string) (settings []string) {
	for line := range strings.Lines(section) {
		if key, setting, _ := strings.Cut(strings.TrimSpace(line), ":"); slices.Contains(keys, key) {
			settings = append(settings, scalar(setting))
		}
	}
	return settings
}

// variableIn reads ENV["NAME"], ENV.fetch("NAME", "fallback") and ENV.fetch("NAME") { "fallback" }.
func variableIn(code string) (name, fallback string) {
	_, code, _ = strings.Cut(code, "ENV")
	pieces := strings.Split(strings.ReplaceAll(code, "'", `"`)+`""""`, `"`)
	return pieces[1], pieces[3]
}
