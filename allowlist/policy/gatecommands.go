package policy

// CommandSet names a list of command patterns that gates share.
type CommandSet string

// The sets.
const (
	Tests    CommandSet = "tests"    // the usual ways to run a project's tests
	Rewrites CommandSet = "rewrites" // commands that change source files without naming them
)

// UnmarshalText reads a set's name.
func (set *CommandSet) UnmarshalText(text []byte) error {
	return oneOf(set, string(text), Tests, Rewrites)
}

func (set CommandSet) addTo(s *Selector) {
	switch set {
	case Tests:
		s.Command = append(s.Command,
			"go test", "gotestsum", "cargo test", "cargo nextest run",
			"make test", "make test-*", "make * test", "make check", "just test", "task test",
			"npm test", "npm run test", "npm run test:*", "pnpm test", "pnpm test:*", "pnpm run test", "pnpm run test:*",
			"yarn test", "yarn test:*", "yarn run test", "bun test", "bun run test", "deno test", "node --test",
			"jest", "vitest", "mocha", "playwright test", "node_modules/.bin/jest", "node_modules/.bin/vitest",
			"pytest", ".venv/bin/pytest", "venv/bin/pytest", ".venv/bin/python -m pytest", "python -m unittest", "tox",
			"rspec", "bin/rspec", "rake test", "rails test", "bin/rails test", "phpunit", "vendor/bin/phpunit",
			"mvn test", "mvn * test", "mvn verify", "mvn * verify", "./mvnw test", "./mvnw * test", "./mvnw verify", "./mvnw * verify",
			"gradle test", "gradle * test", "gradle check", "./gradlew test", "./gradlew * test", "./gradlew check",
			"dotnet test", "mix test", "swift test", "dart test", "flutter test", "bazel test", "ctest", "Invoke-Pester",
		)
	case Rewrites:
		s.Command = append(s.Command,
			"patch", "git apply", "git am", "git merge", "git pull", "git rebase", "git cherry-pick", "git revert",
			"git stash", "git switch", "git checkout", "git reset --hard",
			"go fmt", "go fix", "go generate", "go get", "go mod tidy", "cargo fmt", "cargo fix", "cargo add",
		)
		s.Unless = append(s.Unless, Selector{Command: List{
			"patch --dry-run", "git apply --check", "git apply --stat", "git stash list", "git stash show", "git stash drop",
			"git switch -c", "git checkout -b", "cargo fmt --check", "cargo fmt -- --check", "go mod tidy -diff",
		}})
	}
}
