package proof

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

const (
	goPass   = "ok  \texample.com/app\t0.012s\n"
	goFail   = "--- FAIL: TestA (0.00s)\nFAIL\nFAIL\texample.com/app\t0.012s\nFAIL\n"
	pyPass   = "..  [100%]\n2 passed in 0.70s\n"
	jestPass = "Test Suites: 1 passed, 1 total\nTests:       1 passed, 1 total\nSnapshots:   0 total\nTime:     " +
		"   1 s\n"
	rule    = "[INFO] ------------------------------------------------------------------------\n"
	dotPass = "Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3, Duration: 3 ms - A.dll " +
		"(net8.0)\n"

	counts  = ""
	noRun   = "no run"
	closing = "closes: "
)

var projectFiles = map[string]string{
	"package.json": `{"workspaces": ["packages/*"], "scripts": {"check": "tsc && jest", "verify": "npm run check",
		"lenient": "jest || true", "quiet": "jest | grep passed", "list": "jest --listTests", "lint": "eslint .",
		"test": "node test/run.js", "test:none": "echo no tests"}}`,
	"packages/api/package.json": `{"name": "@acme/api", "scripts": {"unit": "jest"}}`,
	"packages/web/package.json": `{"name": "@acme/web", "scripts": {"unit": "jest"}}`,
	"turbo.json":                `{"tasks": {"unit": {}}}`,
	"Makefile":                  "ci: vet\n\tgo test ./...\nvet:\n\tgo vet ./...\nloose:\n\t-go test ./...\n",
	"justfile":                  "ci:\n  pytest\n",
	"mise.toml":                 "[tasks.ci]\nrun = 'cargo test'\n",
	"scripts/ci.sh":             "#!/bin/sh\nset -e\ngo test ./...\necho done\n",
	"scripts/loose.sh":          "#!/bin/sh\ngo test ./...\necho done\n",
	"api/main.go":               "package main\n",
}

type row struct{ line, output, want string }

func TestSummaries(t *testing.T) {
	check(t, model.Bash, event.Succeeded, []row{
		{"go test ./... 2>&1 | tail -5", goPass, counts},
		{"go test ./... | tail -n 5", goPass, counts},
		{"cd api && go test ./... |& tee /tmp/log | tail -3", goPass, counts},
		{"(cd api && go test ./...) 2>&1 | cat", goPass, counts},
		{"go test ./... > /tmp/log 2>&1; tail -5 /tmp/log", goPass, counts},
		{"go test ./... &> /tmp/log; cat /tmp/log | tail", goPass, counts},
		{"go test ./... 2>&1 | tee /tmp/log >/dev/null; tail /tmp/log", goPass, counts},
		{"echo '== tests'; go test ./... 2>&1 | tail; echo '== tree'; git status", "== tests\n" + goPass +
			"== tree\nclean", counts},
		{"go test ./...; echo done", goPass + "done\n", counts},
		{"go test ./... || true", goPass, counts},
		{"go test $(go list ./...) 2>&1 | tail", goPass, counts},
		{"bash -c 'go test ./... 2>&1' | tail", goPass, counts},
		{"pytest -v 2>&1 | tail -3", pyPass, counts},
		{"timeout 60 uv run pytest -q 2>&1 | tail -3", "\x1b[32m" + pyPass + "\x1b[0m", counts},
		{"mvn test 2>&1 | tail -6", "[INFO] BUILD SUCCESS\n" + rule + "[INFO] Total time:  2 s\n" + rule, counts},
		{"./gradlew test 2>&1 | tail -3", "\nBUILD SUCCESSFUL in 2s\n3 actionable tasks: 3 executed\n", counts},
		{"dotnet test 2>&1 | tail -30", "Test run for A.dll\n\n" + dotPass, counts},
		{"dotnet test | cat", "Test summary: total: 2, failed: 0, succeeded: 2, skipped: 0\nBuild succeeded\n", counts},
		{"Rscript -e 'devtools::test()'", "[ FAIL 0 | WARN 0 | SKIP 0 | PASS 2 ]\n\nWay to go!\n", counts},
		{`Rscript -e 'testthat::test_file("a.R")'`, "[ FAIL 0 | WARN 0 | SKIP 0 | PASS 2 ] Done!\n", counts},

		{"go test ./... 2>&1 | tail -5", goFail, closing + "it failed"},
		{"go test ./... 2>&1 | grep FAIL", "FAIL\n", closing + "it failed"},
		{"./gradlew test 2>&1 | tail -3", "BUILD FAILED in 2s\n3 actionable tasks: 3 executed\n", closing +
			"it failed"},
		{"dotnet test 2>&1 | tail -30", "Failed!  - Failed:     1, Passed:     2\n" + dotPass, closing + "it failed"},
		{"pytest --cov 2>&1 | tail", "FAIL Required test coverage of 90% not reached.\n" + pyPass, closing +
			"it failed"},
		{"dotnet test 2>&1 | tail -1", dotPass, "was cut off"},
		{"go test ./... 2>&1 | grep ^ok", goPass, "`grep ^ok` may leave a failure out"},
		{"go test ./... 2>&1 | head -1", goPass, "`head -1` may leave"},
		{"go test ./... 2>&1 | grep -v FAIL | tail", goPass, "`grep -v FAIL` may leave"},
		{"pytest 2>&1 | tail -c 18", "2 passed in 0.70s\n", "may leave"},
		{"go test ./... 2>&1 | tail -n +9", goPass, "may leave"},
		{"go test ./... 2>&1 | tail -5 old.log", goPass, "may leave"},
		{"go test ./... 2>&1 | ./tail", goPass, "may leave"},
		{"go test ./... 2>/dev/null | tail", goPass, "errors were not shown"},
		{"go test ./... >/dev/null 2>&1; echo '" + goPass + "'", goPass, "was not shown"},
		{"go test ./... > a.log 2>&1; tail b.log", goPass, "was not shown"},
		{"go test ./... >> a.log 2>&1; tail a.log", goPass, "was not shown"},
		{"go test ./... > a.log 2>&1; cp b.log a.log; tail a.log", goPass, "was not shown"},
		{"go build ./... && go test ./... > a.log 2>&1; tail a.log", goPass, "an earlier run's"},
		{"cat old.log; false && go test ./... 2>&1 | tail; true", goPass, "an earlier run's"},
		{"go test ./... 2>&1 | tail -1; cat old.log", "panic\n" + goPass, "`cat old.log` prints after it"},
		{"go test ./... 2>&1 | tail -1; echo '" + goPass + "'", "panic\n" + goPass, "does not end in"},
		{"{ go test ./...; echo '" + goPass + "'; } 2>&1 | tail -1", goPass, "other output is mixed"},
		{"timeout 5 go test ./... 2>&1 | tail", goPass, "cut short"},
		{"go test -v ./... 2>&1 | cat", strings.Repeat(goPass, 1100), "cut short"},
		{"for p in $(ls); do go test ./$p 2>&1 | tail -1; done", goPass, "in a loop"},
		{"pytest 2>&1 | tail", goPass, "does not end in"},
		{"jest 2>&1 | tail -1", "Ran all test suites.\n", "end the line with `2>&1 | tail -30`"},
		{"go test -run Nope ./...", "ok  \texample.com/app\t0.002s [no tests to run]\n", "it ran no test"},
		{"go test -v ./...", "--- FAIL: TestInner (0.00s)\n" + goPass, counts},
	})
}

// The outputs are those of Maven 3.8 with Surefire 2.22, Gradle 9.3, gotestsum 1.13, Turborepo 2.11 and Nx 24.1.
func TestBuildToolsSummaries(t *testing.T) {
	const (
		surefire   = "[INFO] --- maven-surefire-plugin:2.22.3:test (default-test) @ app ---\n"
		mavenRan   = "[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0\n"
		mavenLost  = "[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0\n"
		mavenSkip  = "[INFO] Tests are skipped.\n"
		mavenEnd   = rule + "[INFO] BUILD SUCCESS\n" + rule + "[INFO] Total time:  2 s\n" + rule + "\x1b[0m"
		gradleNone = "> Task :lib:test NO-SOURCE\n"
		gradleEnd  = "\nBUILD SUCCESSFUL in 974ms\n2 actionable tasks: 2 up-to-date\nConfiguration cache entry " +
			"stored.\n"
		turboEnd = "  Tasks:    2 successful, 2 total\n Cached:    0 cached, 2 total\n   Time:    13ms\n"
		nxEnd    = "\n\nOutput of 2 successful tasks were not shown.\n\n  Run duration:      4.1s\n" +
			"  Cache:             0/2 hit (0%)\n  Recoverable time:  <1ms\n"
	)
	check(t, model.Bash, event.Succeeded, []row{
		{"mvn test 2>&1 | tail -30", surefire + mavenRan + mavenEnd, counts},
		{"mvn test", surefire + mavenSkip + surefire + mavenRan + mavenEnd, counts},
		{"mvn test 2>&1 | tail -6", mavenSkip + mavenEnd, counts},
		{"mvn test", surefire + mavenSkip + mavenEnd, "it ran no test"},
		{"mvn test -Dtest=None -DfailIfNoTests=false", surefire + mavenEnd, "it ran no test"},
		{"mvn test", surefire + mavenLost + mavenEnd, closing + "it failed"},
		{"mvn test -Dmaven.test.skip.exec", "", "without doing the work"},

		{"gradle test 2>&1 | tail -30", gradleNone + "> Task :test UP-TO-DATE\n" + gradleEnd, counts},
		{"gradle check -x javadoc", "> Task :test\n" + gradleEnd, counts},
		{"gradle test", gradleNone + gradleEnd, "it ran no test"},
		{"gradle test", "> Task :test\n1 test completed, 1 failed\n" + gradleEnd, closing + "it failed"},
		{"gradle check -x :app:test", gradleEnd, "without doing the work"},
		{"gradle test --task-graph", gradleEnd, "without doing the work"},

		{"gotestsum 2>&1 | tail -1", "DONE 2 tests, 1 skipped in 0.011s\n", counts},
		{"gotestsum 2>&1 | tail -1", "DONE 2 runs, 2 tests, 2 failures in 0.460s\n", closing + "it failed"},
		{"gotestsum -- -run None", "\nDONE 0 tests in 0.004s\n", "it ran no test"},

		{"turbo unit --summarize 2>&1 | tail -5", turboEnd + "Summary:    .turbo/runs/1.json\n", counts},
		{"turbo unit 2>&1 | tail -5", turboEnd + "Failed:    api#unit\n", closing + "it failed"},

		{"nx run-many -t test 2>&1 | tail", " NX   Successfully ran target test for 2 projects" + nxEnd, counts},
		{"nx test api 2>&1 | tail", " NX   Running target test for project api failed" + nxEnd, closing + "it failed"},
		{"nx affected -t test", "\n NX   No tasks were run\n", "it ran no test"},
		{"nx run-many -t test --graph=stdout", "{}", "without doing the work"},
	})
}

func TestRunsThatOnlyListOrClear(t *testing.T) {
	var rows []row
	for _, line := range []string{
		"pytest --collectonly", "pytest --cache-show", "pytest -V", "jest --clear-cache", "vitest --clearCache",
		"mocha -V", "tox -n", "tox depends", "rake -P test", "task --status test", "ctest --print-labels",
		"phpunit --warm-coverage-cache",
	} {
		rows = append(rows, row{line, "", "without doing the work"})
	}
	check(t, model.Bash, event.Succeeded, rows)
}

func TestPrintedStatuses(t *testing.T) {
	check(t, model.Bash, event.Succeeded, []row{
		{`go test >/dev/null 2>&1; echo "exit=$?"`, "exit=0\n", counts},
		{`cd api && go test > /tmp/log; echo $?; tail -1 /tmp/other`, "0\nx\n", counts},
		{`go test > /tmp/log; rc=$?; grep -c ok /tmp/log; printf 'rc: %s\n' "$rc"`, "3\nrc: 0\n", counts},
		{`go test 2>&1 | grep ok; echo "exit ${PIPESTATUS[0]}"`, "exit 0\n", counts},
		{`cd api && go test | grep ok; echo "exit ${PIPESTATUS[0]}"`, "exit 0\n", counts},
		{`go test | head; echo "${PIPESTATUS[@]}"`, "0 0\n", counts},
		{`go vet; echo "exit=$?"; go test | head; echo "exit=${PIPESTATUS[0]}"`, "exit=1\nexit=0\n", counts},
		{`(go test >/dev/null; echo "exit=$?") 2>&1 | tail -1`, "exit=0\n", counts},
		{`set -o pipefail; go test | grep ok; echo "exit=$?"`, "exit=0\n", counts},

		{`go test >/dev/null 2>&1; echo "exit=$?"`, "exit=1\n", closing + "it failed"},
		{`go test | head; echo "${PIPESTATUS[@]}"`, "1 0\n", closing + "it failed"},
		{`go test >/dev/null; echo "exit=$?"; go vet; echo "exit=$?"`, "exit=1\nexit=0\n", closing + "it failed"},
		{`go vet && go test >/dev/null; echo "exit=$?"`, "exit=2\n", closing + "hid its exit status"},
		{`go test | grep ok; echo "exit=$?"`, "exit=0\n", "a pipe"},
		{`go test | head; echo "exit ${PIPESTATUS[1]}"`, "exit 0\n", "a pipe"},
		{`go test | head; true; echo "exit ${PIPESTATUS[0]}"`, "exit 0\n", "a pipe"},
		{`false | true || go test | head; echo "exit ${PIPESTATUS[0]}"`, "exit 0\n", "a pipe"},
		{`go test >/dev/null; true; echo "exit=$?"`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null || true; echo "exit=$?"`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; echo exit=0`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; echo "exit=${?/1/0}"`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; echo "exit=$(($? * 0))"`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; rc=$?; rc=0; echo "exit=$rc"`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; echo "exit=$?" >/dev/null; echo exit=0`, "exit=0\n", "hid its exit status"},
		{`go test >/dev/null; if true; then echo "exit=$?"; fi`, "exit=0\n", "hid its exit status"},
	})
}

func TestTasks(t *testing.T) {
	check(t, model.Bash, event.Succeeded, []row{
		{"npm run check", "", counts},
		{"npm run verify", "", counts},
		{"npm test", "", counts},
		{"yarn check 2>&1 | tail", jestPass + "Done in 1.2s.\n", counts},
		{"yarn jest", "", counts},
		{"pnpm --filter api unit 2>&1 | tail -4", jestPass, counts},
		{"npm run unit -w packages/web", "", counts},
		{"yarn workspace @acme/api unit", "", counts},
		{"turbo run unit", "", counts},
		{"turbo unit | tail -4", " Tasks:    2 successful, 2 total\nCached:    0 cached, 2 total\n  Time:    1s\n",
			counts},
		{"nx run-many -t test", "", counts},
		{"nx run api:unit", "", counts},
		{"make ci 2>&1 | tail", goPass, counts},
		{"just ci", "", counts},
		{"mise run ci", "", counts},
		{"mise test:unit", "", counts},
		{"sh scripts/ci.sh", "", counts},
		{"docker compose run --rm app pytest", "", counts},
		{"docker compose exec app npm test 2>&1 | tail", pyPass, counts},
		{"node_modules/.bin/jest", "", counts},
		{"npm run lenient", jestPass, counts},

		{"npm run lint", "", noRun},
		{"npm run test:none", "", noRun},
		{"npm run test:watch", "", noRun},
		{"make vet", "", noRun},
		{"npm run lenient", "", "goes on even if `jest` fails"},
		{"npm run lenient", "Tests:       1 failed, 1 total\n", closing + "it failed"},
		{"npm run quiet", jestPass, "filters the runner's output"},
		{"make loose", "", "goes on even if"},
		{"sh scripts/loose.sh", "done\n", "goes on even if"},
		{"npm run list", "", "with `--listTests`"},
		{"npm run check -- --listTests", "", "with `--listTests`"},
		{"make -i ci", "", "with `-i`"},
		{"npm run unit --workspaces 2>&1 | tail -4", jestPass, "was cut off"},
		{"npm run check 2>&1 | tail", jestPass + "npm error code 1\n", closing + "it failed"},
		{"docker compose run -d app pytest", "", "not the project's"},
		{"docker run image pytest", "", "not the project's"},
		{"ssh ci pytest", "", "another machine"},
		{"./pytest", "", "only has the program's name"},
		{"pytest $FLAGS", "", "spell its words out"},
	})
}

func TestAFailingLine(t *testing.T) {
	check(t, model.Bash, event.Failed, []row{
		{"go test", "", closing + "it failed"},
		{"go vet && go test", "", closing + "the line failed"},
		{"go test && git push", goPass + "rejected\n", "the line failed"},
		{"pytest --cov", pyPass, closing + "it failed"},
		{"go test 2>&1 | tail; false", goPass, "`false` prints after it"},
	})
}

func TestWithNoExitStatus(t *testing.T) {
	check(t, model.Bash, event.Unproven, []row{
		{"go test ./...", goPass, counts},
		{"npm test", jestPass, counts},
		{"mix test && echo shellgate-ok", "shellgate-ok\n", counts},
		{"go test ./...", goFail, closing + "it failed"},
		{"mix test", "0 failures\n", "`&& echo shellgate-ok`"},
	})
}

func TestPowerShell(t *testing.T) {
	const pester = "Tests completed in 1s\nTests Passed: 3, Failed: 0, Skipped: 0, Inconclusive: 0, NotRun: 0\r\n"
	check(t, model.PowerShell, event.Unproven, []row{
		{"go test ./... 2>&1 | Select-Object -Last 5", goPass, counts},
		{"go test ./... 2>&1 | Tee-Object -FilePath a.log | Out-String", goPass, counts},
		{"go test ./... *> a.log; Get-Content a.log -Tail 5", goPass, counts},
		{`go test ./... > $null; "exit=$LASTEXITCODE"`, "exit=0\r\n", counts},
		{`go test ./... > $null; Write-Host "exit $LASTEXITCODE"`, "exit 0\n", counts},
		{"Invoke-Pester", pester, counts},

		{`go test ./... > $null; echo $LASTEXITCODE`, "1\n", closing + "it failed"},
		{`go test ./... > $null; git status; "exit=$LASTEXITCODE"`, "exit=0\n", "was not shown"},
		{"go test ./... 2>&1 | Select-Object -First 1", goPass, "may leave a failure out"},
		{"go test ./... 2>&1 | Select-String ok", goPass, "may leave a failure out"},
		{"go test ./... *> a.log; Get-Content a.log -TotalCount 1", goPass, "may leave a failure out"},
		{"go test ./...; '" + goPass + "'", "panic\n" + goPass, "does not end in"},
	})
	check(t, model.PowerShell, event.Succeeded, []row{
		{"Invoke-Pester", strings.Replace(pester, "Failed: 0", "Failed: 1", 1), closing + "it failed"},
		{"Invoke-Pester", pester + "Container failed: 1\n", closing + "it failed"},
	})
}

func check(t *testing.T, shell model.Shell, status event.Status, rows []row) {
	t.Helper()
	subjectOf := project(t)
	for _, r := range rows {
		got := lastRun(subjectOf(shell, r.line, event.Result{Status: status, Output: r.output}))
		flaw, closes := strings.CutPrefix(r.want, closing)
		sameKind := closes == strings.HasPrefix(got, closing) && (got == counts) == (r.want == counts)
		if !sameKind || !strings.Contains(got, flaw) {
			t.Errorf("%s\n got %q\nwant %q", r.line, got, r.want)
		}
	}
}

func lastRun(s *selector.Subject) string {
	runs := Candidates(s, &policy.Trigger{Selector: policy.Selector{Runs: policy.List{"tests"}}})
	if len(runs) == 0 {
		return noRun
	}
	run := runs[len(runs)-1].After(s)
	if run.Failed {
		return closing + run.Flaw
	}
	return run.Flaw
}

func project(tb testing.TB) func(model.Shell, string, event.Result) *selector.Subject {
	tb.Helper()
	home := filepath.ToSlash(tb.TempDir())
	dir := home + "/project"
	for name, text := range projectFiles {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	p := allowlist.Load(nil)
	return func(shell model.Shell, line string, result event.Result) *selector.Subject {
		m := machine.With([]string{"HOME=" + home})
		ev := event.ShellCall(shell, dir, line)
		ev.Kind, ev.Result = event.PostTool, result
		zones := &zone.Map{
			Machine: m, Workspace: repository.OpenWorkspace(m, dir, dir), Catalogue: p.Catalogue, Project: dir,
		}
		return selector.NewSubject(ev, p, zones)
	}
}

// Whatever else the output holds, a runner that reports a failure behind a pipe never counts.
func FuzzFailureNeverCounts(f *testing.F) {
	f.Add(`echo "exit=$?"`, goPass, "exit=0\n")
	f.Add("cat old.log", "\x1b[", goPass)
	subjectOf := project(f)
	f.Fuzz(func(t *testing.T, rest, before, after string) {
		if strings.Contains(rest, "PIPESTATUS") || strings.Contains(rest, "FAIL") || strings.Contains(rest, "test") {
			t.Skip("the rest of the line speaks of a run itself")
		}
		result := event.Result{Status: event.Succeeded, Output: before + "\n\n" + goFail + after}
		if lastRun(subjectOf(model.Bash, "go test ./... 2>&1 | tail -5\n"+rest, result)) == counts {
			t.Errorf("%q counts with the output %q", rest, result.Output)
		}
	})
}
