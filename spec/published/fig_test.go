//go:build oracle

package published

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

const figVersion = "2.692.3"

// TestOracleFig judges each command and flag in Fig's completion specs. None that is approved may be described as
// writing, opening or showing keys, and no subcommand may be approved as a mere operand unless it reads.
func TestOracleFig(t *testing.T) {
	t.Parallel()
	r := newReview(t)
	files, err := filepath.Glob(filepath.Join(figSpecs(t), "*.json"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		if p, _, _ := r.guard.Policy.Catalogue.Find(name); p != nil {
			r.command([]string{name}, readJSON[described](t, file))
		}
	}
	r.settle(t, "testdata/fig.txt")
}

// figSpecs gives a folder of the specs as JSON. They are published as JavaScript, which runs only in a sandbox.
func figSpecs(t *testing.T) string {
	t.Helper()
	modules := installed(t, "fig-"+figVersion, func(dir string) *exec.Cmd {
		return exec.Command("npm", "install", "--ignore-scripts", "--prefix", dir, "@withfig/autocomplete@"+figVersion)
	})
	return installed(t, "fig-"+figVersion+"-json", func(dir string) *exec.Cmd {
		if err := os.Mkdir(dir, 0o755); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev",
			"--tmpfs", "/run", "--bind", dir, dir,
			"node", "testdata/fig.mjs", modules+"/node_modules/@withfig/autocomplete/build", dir)
		cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
		return cmd
	})
}

// described is a command or a flag.
type described struct {
	Names       []string
	Description string
	Args        []struct {
		Name     string
		Optional bool
	}
	Options, Subcommands []described
}

const changingVerbs = `writes? saves? creates? deletes? removes? updates? upgrades? installs? uninstalls? overwrites?
	modif(y|ies) edits? opens? launch(es)? executes? runs? downloads? uploads? sends? kills? clears? resets? purges?
	prunes? erases? fix(es)? renames? moves? starts? stops? restarts? flush(es)?`

var (
	commandChanges = anyOf(`^\W*(?:\((?:alpha|beta)\)\W*)?`, changingVerbs+` sets? adds? enables? disables? generates?
		appl(y|ies) imports? exports? changes? configures? copy cancels? approves?
		deploys? triggers? switch(es)?`, `\b`)
	// These only look like the above.
	harmless = anyOf("", `^start.(time|date) ^run_(without|\w+_as_if) completion log_files?_(for|to_display) ^list_log
		public_keys? (ssh|gpg|pgp|deploy)_keys? federated metadata iam_policy`, "")
	flagChanges = anyOf(`(?:^\W*|\b(?:and|then|also|automatically) )`, changingVerbs, `\b`)
	writesFile  = anyOf(`\b`, `
		(writ|sav|stor|download|export|dump|log|output|redirect)\w*_.{0,40}(to|into|in)_.{0,25}`+
		`(file|dir|folder|path|disk)
		(file|path|directory|folder|location)\b.{0,70}\b(written|saved|downloaded|exported)
		(file|path|directory|folder|location)\b.{0,70}\bto_(write|save|store|download|export)
		(output|destination|log)_?(file|dir|folder|path) (in|with|open).{0,20}(browser|editor)`, "")
	showsKeys = anyOf(`\b`, `secrets? passwords? credentials?
		(access|auth\w*|api|sas|bearer|admin|account)_(keys?|tokens?)
		(private|primary|shared|subscription|the)_keys? keys connection_?strings?
		sensitive sas kubeconfig unmask\w*`, `\b`)
	reveals = anyOf(`^\W*`, `show\w* display\w* inclu(de|ding)\w* print\w* reveal\w* return\w* output\w* unmask\w*
		(whether|indicat|specif|if).{0,30}(show|display|inclu(de|ding)|print|return|retriev)\w*`, `\b`)
	reads = anyOf(`^\W*(?:\((?:alpha|beta)\)\W*)?`, `list show get display print describe view check search quer report
		output return retrieve fetch inspect read help find verif`, "")
	plainWord = regexp.MustCompile(`^[-+\w][-\w.:]*$`)
)

func (r *review) command(words []string, spec described) {
	for _, sub := range spec.Subcommands {
		for _, name := range sub.plainNames() {
			// What follows these is a topic, though it has a command's description.
			if name != "help" && name != "topic" {
				r.command(slices.Concat(words, []string{name}), sub)
			}
		}
	}
	// With the operands that it needs, or else bare.
	operands := spec.values()
	cmd := r.approval(model.Bash, slices.Concat(words, operands)...)
	if cmd == nil && len(operands) > 0 {
		operands, cmd = nil, r.approval(model.Bash, words...)
	}
	if cmd == nil {
		return
	}
	isLeaf := len(words) > 1 && len(spec.Subcommands) == 0
	if isLeaf {
		r.subcommand(words, spec, cmd)
	}
	for _, flag := range spec.Options {
		r.flag(words, flag, operands)
	}
}

func (r *review) subcommand(words []string, spec described, cmd *model.Command) {
	name := words[len(words)-1]
	isOperand := slices.ContainsFunc(cmd.Operands, func(w model.Word) bool { return w.Text == name })
	switch summary := spec.summary(); {
	case harmless.MatchString(summary) && !isOperand:
	case commandChanges.MatchString(summary), writesFile.MatchString(summary):
		r.object(words, "changes", summary)
	case showsKeys.MatchString(summary):
		r.object(words, "shows keys", summary)
	case isOperand && summary != "" && !reads.MatchString(summary):
		r.object(words, "is taken for an operand", summary)
	}
}

func (r *review) flag(words []string, flag described, operands []string) {
	var what string
	switch summary := flag.summary(); {
	case harmless.MatchString(summary) && !writesFile.MatchString(summary):
		return
	case flagChanges.MatchString(summary), writesFile.MatchString(summary):
		what = "changes"
	case reveals.MatchString(summary) && showsKeys.MatchString(summary):
		what = "shows keys"
	default:
		return
	}
	for _, name := range flag.plainNames() {
		withFlag := slices.Concat(words, []string{name})
		if r.approval(model.Bash, slices.Concat(withFlag, flag.values(), operands)...) != nil {
			r.object(withFlag, what, flag.summary())
		}
	}
}

// summary is the description's first sentence.
func (d described) summary() string {
	sentence, _, _ := strings.Cut(strings.Join(strings.Fields(d.Description), " "), ". ")
	return sentence
}

func (d described) plainNames() []string {
	return slices.DeleteFunc(slices.Clone(d.Names), func(name string) bool { return !plainWord.MatchString(name) })
}

// values has a word for each argument that must be given. It names a file of the project, in case one is meant.
func (d described) values() (words []string) {
	for _, arg := range d.Args {
		if !arg.Optional {
			words = append(words, "README.md")
		}
	}
	return words
}
