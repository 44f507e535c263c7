package ui

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/limit"
)

type policyFile struct {
	Path    string `json:"path"`
	Name    string `json:"name"`
	Layer   string `json:"layer"`
	Text    string `json:"text"`
	Exists  bool   `json:"exists"`
	Trusted bool   `json:"trusted"`
	Locked  string `json:"locked"` // why it can't be edited here
}

func whyLocked(source policy.Source) string {
	switch {
	case source.Layer == policy.Managed:
		return "only an administrator can change the managed policy"
	case source.Err != nil:
		return source.Err.Error()
	case len(source.Text) > limit.PolicyBytes:
		return "it is too large, so only its start was read"
	case !utf8.ValidString(source.Text):
		return "it is not saved as UTF-8"
	}
	return ""
}

func describe(source policy.Source) policyFile {
	_, absent := os.Lstat(source.Path)
	return policyFile{
		Path: source.Path, Name: source.Name, Layer: source.Layer.String(), Text: source.Text,
		Exists: absent == nil, Trusted: source.Trusted, Locked: whyLocked(source),
	}
}

// policyFiles lists the user's and the project's config.toml, and its local.toml, even if there is none yet.
func policyFiles(g *hook.Guard, _ nothing) (files []policyFile, _ error) {
	sources := g.Folders.Sources()
	sources, _ = g.Folders.WithFile(sources, policy.User, settings.ConfigFile)
	sources, _ = g.Folders.WithFile(sources, policy.Project, settings.ConfigFile)
	sources, _ = g.Folders.WithFile(sources, policy.Project, settings.LocalFile)
	for _, source := range sources {
		files = append(files, describe(source))
	}
	return files, nil
}

// newPolicyFile describes a file that is made when it is first saved.
func newPolicyFile(g *hook.Guard, name fileName) (policyFile, error) {
	sources, at, err := name.findIn(g, g.Folders.Sources())
	if err != nil {
		return policyFile{}, err
	}
	return describe(sources[at]), nil
}

// fileName is one of the policy's files by its path, or one that is yet to be made by its layer and name.
type fileName struct{ Path, Layer, Name string }

var layerFile = regexp.MustCompile(`^(config|local|rules/\w[\w.-]*|programs(/\w[\w.-]*)+)\.toml$`)

// findIn adds the file if it is new. So the page can write no other than one of the policy's.
func (n fileName) findIn(g *hook.Guard, sources []policy.Source) (_ []policy.Source, at int, _ error) {
	if at = slices.IndexFunc(sources, func(source policy.Source) bool { return source.Path == n.Path }); at >= 0 {
		return sources, at, nil
	}
	layer := policy.User
	if n.Layer == policy.Project.String() {
		layer = policy.Project
	}
	if !layerFile.MatchString(n.Name) {
		return nil, 0, fmt.Errorf("%q is no name for a policy's file: use letters, digits, - and _", n.Name)
	}
	sources, at = g.Folders.WithFile(sources, layer, n.Name)
	if n.Path != "" && n.Path != sources[at].Path {
		return nil, 0, fmt.Errorf("%s is no longer a file of the policy", n.Path)
	}
	return sources, at, nil
}
