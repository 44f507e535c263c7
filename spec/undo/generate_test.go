//go:build oracle && linux

package undo

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"unicode"
)

// The paths that lines are made of. In a repository, each file is in any state, or is missing.
var (
	files = []string{
		"a.txt", "b.txt", "c.go", "my notes.md", ".hidden", "run.log", "app.db", "é.txt",
		"src/a.txt", "src/main.go", "src/util.go", "src/deep/b.txt", "src/deep/.keep", "docs/a.txt",
		"docs/guide.md", "data/rows.csv",
	}
	outside = []string{"../home.txt", "../papers/a.txt", "../papers/b.txt"}
	folders = []string{"src", "src/deep", "docs", "data", "../papers"}
	globs   = []string{"*.txt", "src/*", "src/*.go", "*/a.txt", "docs/*.md", "[ab].txt", "../papers/*", "*.*"}
)

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// setUp gives the script that makes a repository with history, branches, stashes and uncommitted work.
func (g generator) setUp() string {
	var script []string
	add := func(format string, args ...any) { script = append(script, fmt.Sprintf(format, args...)) }
	write := func(name string) { add("mkdir -p '%s'; echo 'text %d' >> '%s'", path.Dir(name), g.Int(), name) }
	commit := func(share int) {
		for _, name := range files {
			if g.IntN(100) < share {
				write(name)
				add("git add -f '%s'", name)
			}
		}
		add("git commit -q --allow-empty -m %d", g.Int())
	}
	add("git init -q -b main --template=; mkdir .git/info; printf '*.db\\n*.log\\ndata/\\n' > .git/info/exclude")
	commit(40)
	for _, branch := range []string{"other", "topic"} {
		add("git checkout -qb %s main", branch)
		commit(30)
	}
	add("git checkout -qb work main; git tag -a v1 -m one topic")
	commit(20)
	commit(20)
	for range 2 {
		add("echo %d > stashed; git stash -qu", g.Int())
	}
	for _, name := range slices.Concat(files, outside) {
		write(name)
	}
	add("tar cf ../all.tar a.txt c.go src docs; git checkout -q .; git clean -qfdx")
	for _, name := range files {
		switch g.IntN(10) {
		case 0, 1, 2:
			write(name)
		case 3:
			write(name)
			add("git add -f '%s'", name)
		case 4:
			write(name)
			add("git add -f '%s'", name)
			write(name)
		case 5:
			add("git update-index %s '%s' 2>/dev/null || true", g.pick("--assume-unchanged", "--skip-worktree"), name)
			write(name)
		case 6:
			write(name)
			add("chmod %s '%s'", g.pick("755", "600", "640"), name)
		default:
		}
	}
	add("mkdir -p src/deep docs data; ln -s src/a.txt link; ln -s docs shortcut; ln -s loop loop")
	return strings.Join(script, "\n")
}

// In a template F is a file, G a glob, D a folder, R a commit and N a name that may be new.
var bashTemplates = []string{
	"rm F", "rm -f F F", "rm -f G", "rm -r D", "rm -rf D/", "rm -rf D/*", "rm link", "rm -rf shortcut/",
	"rm -f shortcut/*", "unlink F",
	"cd D && rm -f *", "for f in G; do rm -f \"$f\"; done", "ls -d G | xargs rm -f", "rm -f {a,b}.txt", "rm -rf G",
	"mv F F", "mv F N", "mv -f G D", "mv D N", "mv F D/", "mv F link", "mv F N && rm N", "mv D N; rm -rf N",
	"mv -t D F F",
	"for f in G; do mv \"$f\" N; done", "for f in G; do mv \"$f\" F; done",
	"cp F F", "cp F D", "cp G D/", "cp -r D D", "cp -r D/. D", "cp -rT D D", "cp F link", "cp -a D/* .",
	"install -m 700 F F",
	"echo x > F", ": > F", "echo x >> F", "cat F > F", "sort F | tee F", "echo x > link", "echo x >| F 2> F",
	"ln -sf F F",
	"truncate -s 1 F", "dd if=F of=F", "sort -o F F", "gzip -f F", "git show R:a.txt > a.txt",
	"sed -i s/text/x/ F", "sed -i 1d G", "sed -i s/text/x/ link", "perl -pi -e s/text/x/ F F",
	"find D -type f -exec sed -i s/text/x/ {} +",
	"tar xf ../all.tar", "tar xf ../all.tar -C D", "tar cf F D", "tar -xf ../all.tar src", "tar cf N --remove-files F",
	"find D -delete", "find . -name '*.txt' -delete", "find D -type f -exec rm {} +",
	"find . -iname 'A.*' | xargs rm -f",
	"find D -mindepth 1 -print0 | xargs -0 rm -rf",
}

var gitTemplates = []string{
	"git reset --hard", "git reset --hard R", "git reset R", "git reset --soft R", "git reset",
	"git reset --hard R && git clean -fd",
	"git checkout -- .", "git checkout -- F", "git checkout R -- F", "git checkout R -- .",
	"git checkout -f R", "git checkout R D",
	"git restore .", "git restore F", "git restore -s R -SW .", "git restore --source=R D", "git restore --staged .",
	"git switch --discard-changes other", "git checkout -f -B topic main", "git read-tree --reset -u R",
	"git checkout-index -af",
	"git clean -f", "git clean -fd", "git clean -fdx", "git clean -fdX", "git clean -fdx D", "git rm -f F",
	"git rm -rf D",
	"git rm -rf --cached .", "git diff | git apply -R", "git commit -q --amend -m again",
	"git stash", "git stash -u", "git stash -a", "git stash drop", "git stash drop 'stash@{1}'", "git stash clear",
	"git stash && git reset --hard", "git stash -u && git stash drop", "git stash pop",
	"git branch -D other", "git branch -D other topic", "git branch -f other main", "git branch -M other topic",
	"git branch --format='%(refname:short)' | xargs git branch -D", "git tag -d v1",
	"git update-ref -d refs/heads/other",
}

var powerShellTemplates = []string{
	"Remove-Item F -Force", "Remove-Item G -Force -Recurse", "Remove-Item D -Recurse -Force", "ri F, F -Force",
	"Get-ChildItem D -Recurse -File | Remove-Item -Force", "Get-ChildItem -Recurse -Filter *.txt | Remove-Item -Force",
	"Get-ChildItem D -File | ForEach-Object { Remove-Item $_.FullName -Force }",
	"Remove-Item D/* -Include *.txt -Force",
	"Move-Item F F -Force", "Move-Item G D -Force", "Move-Item G N -Force", "Rename-Item F N",
	"Copy-Item F F -Force", "Copy-Item G D -Force", "Copy-Item D D -Recurse -Force",
	"Set-Content F x", "Add-Content F x", "Clear-Content F", "'x' > F", "'x' | Out-File F", "New-Item F -Force",
	"(Get-Content F) -replace 'text', 'x' | Set-Content F", "Set-Content G x",
}

func (g generator) line(templates []string) string {
	template := []rune(g.pick(templates...))
	var line strings.Builder
	isLetter := func(i int) bool {
		inRange := i >= 0 && i < len(template)
		return inRange && (unicode.IsLetter(template[i]) || strings.ContainsRune("-'", template[i]))
	}
	for i, c := range template {
		text := string(c)
		if !isLetter(i-1) && !isLetter(i+1) {
			text = g.filler(text)
		}
		line.WriteString(text)
	}
	return line.String()
}

func (g generator) filler(letter string) string {
	switch letter {
	case "F":
		return "'" + g.pick(slices.Concat(files, outside)...) + "'"
	case "G":
		return g.pick(globs...)
	case "D":
		return g.pick(folders...)
	case "R":
		return g.pick("HEAD", "HEAD~1", "HEAD~2", "other", "topic", "main")
	case "N":
		return "fresh"
	}
	return letter
}

// bashLine is one to three commands. Those of git come alone, or after one on files.
func (g generator) bashLine() string {
	line := g.line(bashTemplates)
	if strings.HasPrefix(line, "cd ") {
		line = "(" + line + ")"
	}
	switch g.IntN(10) {
	case 0, 1, 2:
		return g.line(gitTemplates)
	case 3:
		return line + "; " + g.line(gitTemplates)
	case 4, 5:
		return line + g.pick("; ", " && ") + g.line(bashTemplates)
	}
	return line
}
