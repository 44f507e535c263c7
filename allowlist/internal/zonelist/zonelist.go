// Package zonelist is the schema of zones.toml, which says what each list is for.
package zonelist

import (
	"iter"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// Patterns are separated by white space. They are one text, so that a list costs nothing until a path is looked up.
type Patterns string

// UnmarshalText leaves one space between patterns, which is quicker to find than any white space.
func (p *Patterns) UnmarshalText(text []byte) error {
	*p = Patterns(strings.Join(strings.Fields(string(text)), " "))
	return nil
}

// Fit reports whether text fits one of the patterns.
func (p Patterns) Fit(text string) bool {
	for pattern := range p.All() {
		if mayEndAlike(pattern, text) && grammar.Fits(pattern, text) {
			return true
		}
	}
	return false
}

// mayEndAlike rules out most patterns at a glance.
func mayEndAlike(pattern, text string) bool {
	if pattern == "" || text == "" {
		return false
	}
	end := pattern[len(pattern)-1]
	return end == text[len(text)-1] || end == '*' || end == '?'
}

// FitSegment reports whether any one name in a path fits.
func (p Patterns) FitSegment(name string) bool {
	previous := ""
	for segment := range strings.SplitSeq(name, "/") {
		if segment != "" && segment != previous && p.Fit(segment) {
			return true
		}
		previous = segment
	}
	return false
}

// All goes through a list whose items are taken as they are.
func (p Patterns) All() iter.Seq[string] { return strings.SplitSeq(string(p), " ") }

// Lists is zones.toml.
type Lists struct {
	System      System      `toml:"system"`
	Home        Home        `toml:"home"`
	Anywhere    Anywhere    `toml:"anywhere"`
	Hooks       Hooks       `toml:"hooks"`
	Environment Environment `toml:"environment"`
}

// System holds patterns for absolute paths.
type System struct {
	Homes           Patterns `toml:"homes"`
	Temp            Patterns `toml:"temp"`
	HarmlessDevices Patterns `toml:"harmless_devices"`
	SerialDevices   Patterns `toml:"serial_devices"`
	Roots           Patterns `toml:"roots"`
	Trees           Patterns `toml:"trees"`
	Caches          Patterns `toml:"caches"`
	Startup         Patterns `toml:"startup"`
	Secrets         Patterns `toml:"secrets"`
	SecretHolders   Patterns `toml:"secret_holders"`
	Readable        Patterns `toml:"readable"`
	NotReadable     Patterns `toml:"not_readable"`
}

// Home holds patterns for paths below someone's home folder.
type Home struct {
	Secrets       Patterns `toml:"secrets"`
	NotSecrets    Patterns `toml:"not_secrets"`
	Settings      Patterns `toml:"settings"`
	SettingsNames Patterns `toml:"settings_names"`
	PlainSettings Patterns `toml:"plain_settings"`
	SecretHolders Patterns `toml:"secret_holders"`
	Caches        Patterns `toml:"caches"`
	Startup       Patterns `toml:"startup"`
	Readable      Patterns `toml:"readable"`
}

// Anywhere holds patterns that hold wherever a path lies.
type Anywhere struct {
	SecretNames       Patterns `toml:"secret_names"`
	SecretPaths       Patterns `toml:"secret_paths"`
	PrivateNames      Patterns `toml:"private_names"`
	PublicNames       Patterns `toml:"public_names"`
	BackupEndings     Patterns `toml:"backup_endings"`
	VariableFiles     Patterns `toml:"variable_files"`
	SuspectNames      Patterns `toml:"suspect_names"`
	SettingsNames     Patterns `toml:"settings_names"`
	SourceNames       Patterns `toml:"source_names"`
	DocumentNames     Patterns `toml:"document_names"`
	UnreadNames       Patterns `toml:"unread_names"`
	ExampleNames      Patterns `toml:"example_names"`
	ExampleFolders    Patterns `toml:"example_folders"`
	IgnoreFiles       Patterns `toml:"ignore_files"`
	GitCore           Patterns `toml:"git_core"`
	GitScratch        Patterns `toml:"git_scratch"`
	Autorun           Patterns `toml:"autorun"`
	DisposableFolders Patterns `toml:"disposable_folders"`
	DisposableFiles   Patterns `toml:"disposable_files"`
	BuildOutput       Patterns `toml:"build_output"`
	Dependencies      Patterns `toml:"dependencies"`
	Guard             Patterns `toml:"guard"`
}

// Hooks says where clients keep their hooks.
type Hooks struct {
	Files         Patterns `toml:"files"`
	Folders       Patterns `toml:"folders"`
	Registrations Patterns `toml:"registrations"`
}

// Environment holds folders that start at a variable.
type Environment struct {
	Temp     Patterns `toml:"temp"`
	Readable Patterns `toml:"readable"`
}
