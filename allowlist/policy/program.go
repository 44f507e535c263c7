package policy

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// ProgramsFolder is where a layer keeps its entries for the catalogue.
const ProgramsFolder = "programs"

// ProgramFile is one file in a layer's programs folder.
type ProgramFile struct {
	grammar.Program
	Examples Outcomes `toml:"examples"`
}

// Entry is the name that a source has in the catalogue, such as "acme/deploy". It is "" for a file of policy.
func (s Source) Entry() string {
	name, isEntry := strings.CutPrefix(s.Name, ProgramsFolder+"/")
	if !isEntry {
		return ""
	}
	return strings.TrimSuffix(name, ".toml")
}

// DecodeProgram is [Decode] for an entry of the catalogue. It is nil if the file is of no use.
func DecodeProgram(source Source) (*ProgramFile, []Problem) {
	return decodeSource(source, func(written Table) (*ProgramFile, []fault, error) {
		file := &ProgramFile{}
		unknown, err := bind(written, file)
		return file, unknown, err
	})
}

// IsProgram tells the text of an entry from a policy's, for a file that is not in its folder yet.
func IsProgram(text string) bool {
	plain, _ := Source{Text: text}.plainText() // What is no text is neither.
	table, _ := parseTable(plain)
	_, hasAbout := table.Value("about")
	_, hasSubs := table.Value("sub")
	return hasAbout || hasSubs
}
