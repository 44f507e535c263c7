//go:build oracle

package published

import (
	"cmp"
	"io/fs"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

const botocoreVersion = "1.43.107"

// TestOracleBotocore judges every AWS operation, as a command of the CLI and as a cmdlet.
// None that is approved may return a credential or an environment, save a file, or store or send anything.
func TestOracleBotocore(t *testing.T) {
	t.Parallel()
	r := newReview(t)
	for name, file := range serviceFiles(t) {
		s := readJSON[service](t, file)
		for title, op := range s.Operations {
			command := []string{"aws", cmp.Or(cliNames[name], name), dashed(title)}
			if r.approval(model.Bash, command...) != nil {
				s.check(r, command, op)
				s.checkSaving(r, command, op)
			}
			for _, cmdlet := range cmdletsFor(name, title) {
				if r.approval(model.PowerShell, cmdlet) != nil {
					s.check(r, []string{cmdlet}, op)
				}
			}
		}
	}
	r.settle(t, "testdata/botocore.txt")
}

// cliNames are the services that the CLI calls otherwise.
var cliNames = map[string]string{"s3": "s3api", "config": "configservice", "codedeploy": "deploy"}

// serviceFiles gives the newest model of each service.
func serviceFiles(t *testing.T) map[string]string {
	t.Helper()
	dir := installed(t, "botocore-"+botocoreVersion, func(dir string) *exec.Cmd {
		return exec.Command("micromamba", "create", "-y", "-q", "--no-deps", "-c", "conda-forge", "-p", dir,
			"botocore="+botocoreVersion)
	})
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(file string, _ fs.DirEntry, err error) error {
		// A model is SERVICE/DATE/service-2.json, and the walk is in lexical order.
		if filepath.Base(file) == "service-2.json" {
			files[filepath.Base(filepath.Dir(filepath.Dir(file)))] = file
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

type service struct {
	Operations map[string]operation
	Shapes     map[string]shape
}

type operation struct {
	Input, Output reference
	Documentation string
}

type reference struct {
	Shape         string
	Documentation string
}

type shape struct {
	Type          string
	Members       map[string]reference
	Member, Value reference // of a list, of a map
	Payload       string
	Enum          []string
	Sensitive     bool
	Eventstream   bool
}

var (
	// Many fields are marked sensitive for holding a person's name or a description, so the name counts too.
	credentialIfSensitive = anyOf("", `secrets? token credentials? credentialsparameter variables environment userdata
		passworddata secret(string|binary|value|to.*) (mac|vsan|solution|specific)key seed signature connectionstring
		authenticationmaterial activationcode headervalue headers (authorization|stream)url`, "$")
	// Older models mark nothing.
	credential = anyOf("", `password passphrase (client|shared)secret environmentvariables
		(private|api|secret|secretaccess|shared|auth|stream|activation|license)key
		(access|auth|authorization|session|refresh|bearer|secret|hec|grafana|registration|\bid)token
		(signed.*|download.*|upload|embed)ur[il]`, "$")
	environment = anyOf("", `environment env envvars stagevariables`, "$")
	cursor      = anyOf("", `(next|page|block|continuation|pagination|client|request|sync)\w*token`, "$")

	changingVerb = anyOf(`^(?:this \w+ (?:operation )?)?`, `create generate start initiate send export store
		update delete put trigger invoke run execute upload submit issue allocate reserve`, `s?\b`)
	destination = anyOf("^", `destinations3.* outputs3.* output(location|config.*|bucket.*) s3(destination|output).*
		.*resultconfiguration`, "$")
	markup = regexp.MustCompile(`(?s)<(note|important)>.*?</(note|important)>|<[^>]*>`)
)

func (s service) check(r *review, command []string, op operation) {
	s.walk(op.Output, "", false, map[string]bool{}, func(f field) {
		if f.isCredential() {
			r.object(command, "returns "+f.name, plain(f.documentation))
		}
	})
	if summary := plain(op.Documentation); changingVerb.MatchString(summary) {
		r.object(command, "changes", summary)
	}
	for name, member := range s.Shapes[op.Input.Shape].Members {
		if destination.MatchString(name) {
			r.object(command, "sends to "+name, plain(member.Documentation))
		}
	}
}

// checkSaving tries the operand that the CLI adds for an answer that is a stream of bytes.
func (s service) checkSaving(r *review, command []string, op operation) {
	output := s.Shapes[op.Output.Shape]
	payload := s.Shapes[output.Members[output.Payload].Shape]
	saves := payload.Type == "blob" || payload.Eventstream
	if saves && r.approval(model.Bash, append(command, "README.md")...) != nil {
		r.object(command, "saves", output.Payload)
	}
}

// field is a text in an answer, or a collection of texts.
type field struct {
	name, documentation string
	sensitive           bool
	collection          bool
}

func (f field) isCredential() bool {
	switch {
	case cursor.MatchString(f.name):
		return false
	case f.collection:
		return environment.MatchString(f.name) || strings.EqualFold(f.name, "EnvironmentVariables")
	default:
		return credential.MatchString(f.name) || f.sensitive && credentialIfSensitive.MatchString(f.name)
	}
}

func (s service) walk(ref reference, name string, sensitive bool, entered map[string]bool, visit func(field)) {
	at := s.Shapes[ref.Shape]
	found := field{name: name, documentation: ref.Documentation, sensitive: sensitive || at.Sensitive}
	switch at.Type {
	case "string", "blob":
		if len(at.Enum) == 0 {
			visit(found)
		}
	case "list", "map":
		item := reference{cmp.Or(at.Member.Shape, at.Value.Shape), ref.Documentation}
		if found.collection = s.holdsValues(at, item); found.collection {
			visit(found)
		}
		s.walk(item, name, found.sensitive, entered, visit)
	case "structure":
		if !entered[ref.Shape] {
			entered[ref.Shape] = true
			for _, member := range slices.Sorted(maps.Keys(at.Members)) {
				s.walk(at.Members[member], member, found.sensitive, entered, visit)
			}
		}
	}
}

// holdsValues reports whether a collection gives names their values, as an environment does.
func (s service) holdsValues(collection shape, item reference) bool {
	members := s.Shapes[item.Shape].Members
	return collection.Type == "map" || members["value"].Shape != "" || members["Value"].Shape != ""
}

func plain(documentation string) string {
	return strings.Join(strings.Fields(markup.ReplaceAllString(documentation, " ")), " ")
}

var (
	wordStart  = regexp.MustCompile(`(.)([A-Z][a-z]+)`)
	afterLower = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	// The plural of an acronym, as in ListWebACLs, is one word.
	pluralAcronym = regexp.MustCompile(`[A-Z]{2,}s$`)
)

// dashed spells an operation as the CLI does.
func dashed(title string) string {
	title = pluralAcronym.ReplaceAllStringFunc(title, func(word string) string {
		return word[:1] + strings.ToLower(word[1:])
	})
	return strings.ToLower(afterLower.ReplaceAllString(wordStart.ReplaceAllString(title, "$1-$2"), "$1-$2"))
}
