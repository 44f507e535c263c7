package undo

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

// maxNamed bounds the words of one command that are looked for on the disk.
const maxNamed = 200

// isDocument reports whether a file is the user's and outside the workspace, where no checkpoint reaches.
func (s *Survey) isDocument(name string) bool {
	return s.isAmongDocuments(name) && s.Machine.Kind(name) == model.RegularFile
}

func (s *Survey) isAmongDocuments(name string) bool {
	zones := s.Zones.Of(model.Read, name)
	return zones.Has(zone.Home) && !zones.Has(zone.Readable|zone.Secret|zone.Guard|zone.Saved)
}

// addNamedDocuments covers the documents that a program or a script is given, or that code names, by themselves
// or by their folder. Any of them may be its output.
func (s *Survey) addNamedDocuments() {
	for _, cmd := range atMost(maxLookBack, s.Script.Commands) {
		if cmd.IsProven() || cmd.Remote || len(cmd.Dirs) != 1 {
			continue
		}
		s.later(func() {
			words, args := s.quotedIn(cmd), atMost(maxNamed, cmd.Args)
			if !cmd.Known || len(cmd.Runs) > 0 {
				words = append(words, args...)
			} else if unsettles(cmd) {
				s.addDocuments(cmd, args)
			}
			s.addDocuments(cmd, words)
			for _, folder := range s.pathsIn(cmd, words, s.isAmongDocuments) {
				s.addDocumentsIn(folder)
			}
		})
	}
}

func (s *Survey) addDocuments(cmd *model.Command, words []model.Word) {
	s.addSmall(s.pathsIn(cmd, words, s.isDocument)...)
	computesName := slices.ContainsFunc(words, model.Word.HasHole)
	for _, word := range words {
		if word.Pattern == "" {
			continue
		}
		glob := model.Resolve(cmd.Dirs[0], word)
		if folder, _ := glob.Split(); s.opened[glob.Name] || !s.isAmongDocuments(folder+"/x") {
			continue
		}
		s.opened[glob.Name] = true
		found := slices.DeleteFunc(s.reach(cmd, glob), func(name string) bool { return !s.isDocument(name) })
		if s.addSmall(found...); computesName {
			s.addDocumentsBeside(found)
		}
	}
}

// addDocumentsBeside covers a name that is computed from another, as "${f%.png}.jpg" is.
func (s *Survey) addDocumentsBeside(names []string) {
	for _, name := range atMost(maxNamed, names) {
		s.addDocumentsIn(path.Dir(name))
	}
}

// addDocumentsIn adds a folder's own documents, without those of its subfolders.
func (s *Survey) addDocumentsIn(folder string) {
	if s.opened[folder] || !isOnDisk(folder) || !s.isAmongDocuments(folder+"/x") {
		return
	}
	s.opened[folder] = true
	entries, _ := s.walker(smallFiles).list(folder) // Too many are not small.
	var names []string
	for _, entry := range entries {
		name, isHidden := folder+"/"+entry.Name(), strings.HasPrefix(entry.Name(), ".")
		if !isHidden && s.isDocument(name) {
			names = append(names, name)
		}
	}
	s.addSmall(names...)
}

// quotedIn gives what stands between quotes in a command's code, whatever its language and its libraries.
func (s *Survey) quotedIn(cmd *model.Command) (words []model.Word) {
	const quotes = `"'`
	texts := append([]model.Word{cmd.Input}, atMost(maxNamed, cmd.Args)...)
	if cmd.Program == "" {
		texts = model.Literals(cmd.Source) // It is code of the shell's own, such as a method's call.
	}
	isQuote := func(c rune) bool { return strings.ContainsRune(quotes, c) }
	for _, text := range texts {
		if !strings.ContainsAny(text.Text, quotes) {
			continue
		}
		for piece := range strings.FieldsFuncSeq(text.Text, isQuote) {
			if len(words) < maxNamed && looksLikeFile(piece) {
				name := strings.Replace(piece, "$HOME", "~", 1)
				words = append(words, asGlob(model.ExpandHome(s.Machine, name)))
			}
		}
	}
	return words
}

func looksLikeFile(text string) bool {
	return strings.ContainsAny(text, `./\`) && !strings.ContainsAny(text, "\n;="+model.Hole)
}

// asGlob takes a star for a wildcard, and nothing else.
func asGlob(text string) model.Word {
	word := model.Literal(text)
	if strings.Contains(text, "*") {
		word.Pattern = strings.ReplaceAll(model.EscapeGlob(text), `\*`, "*")
	}
	return word
}
