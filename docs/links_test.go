package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	localLink   = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

// anchors gives a page's headings as GitHub spells them in an address.
func anchors(page string) (found []string) {
	for _, match := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(page, ""), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		found = append(found, strings.ReplaceAll(words, " ", "-"))
	}
	return found
}

func TestLinksLeadSomewhere(t *testing.T) {
	for name, page := range pages(t) {
		for _, match := range localLink.FindAllStringSubmatch(page, -1) {
			target, anchor := name, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(name), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
			if anchor == "" {
				continue
			}
			if text, err := os.ReadFile(target); err != nil || !slices.Contains(anchors(string(text)), anchor) {
				t.Errorf("%s: %s has no heading #%s", name, target, anchor)
			}
		}
	}
}

func TestTheREADMEListsEveryPage(t *testing.T) {
	all := pages(t)
	_, contents, _ := strings.Cut(all["../README.md"], "\n## Manual\n")
	for name := range all {
		if filepath.Dir(name) == "." && !strings.Contains(contents, "(docs/"+name+")") {
			t.Errorf("the README's table lacks %s", name)
		}
	}
}
