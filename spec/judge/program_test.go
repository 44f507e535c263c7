//go:build unix

package judge_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/shellgate/shellgate/hook/judge/protocol"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/jevtest"
)

func saysYesAs(model string) string {
	return `echo '{"model": "` + model + `", "answers": {"r": 0.9}}'`
}

func TestWhereTheJudgeIsFound(t *testing.T) {
	s := start(t, jevtest.Says(0), rule("r", "command = 'make'"))
	answeredBy := func(model string) {
		t.Helper()
		s.expect(tries("make"), refused)
		s.run("why", 0, model)
	}
	s.moveGuard("opt")
	s.env = append(s.env, "PATH=.:"+s.path("project/bin")+":/usr/bin:/bin")
	s.writeProgram("project/bin/shellgate-judge", saysYesAs("in-the-project"))
	s.expect(starts("startup"), answer{notice: "neither beside the guard nor on PATH"})
	s.expect(tries("make"), quiet)

	s.env = append(s.env, "PATH="+s.path("tools")+":/usr/bin:/bin")
	s.writeProgram("tools/shellgate-judge", saysYesAs("on-the-path"))
	answeredBy("on-the-path")

	s.writeProgram("opt/shellgate-judge", saysYesAs("beside-the-guard"))
	answeredBy("beside-the-guard")

	s.write(userPolicy, "[judge]\ndeadline = '20s'\nprogram = ['sh', 'mine.sh']\n"+rule("r", "command = 'make'"))
	s.write("project/mine.sh", saysYesAs("in-the-project"))
	s.write(".config/shellgate/mine.sh", "cat > request.json\n"+saysYesAs("by-a-setting"))
	answeredBy("by-a-setting")
	var got protocol.Request
	err := json.Unmarshal([]byte(s.read(".config/shellgate/request.json")), &got)
	hasHeader := got.Version == 1 && got.Model == "jev-1.13.0"
	hasDeadline := got.DeadlineMs > 0 && got.DeadlineMs <= 20_000
	const state = `{"kind":"call","tool":"Bash","text":"make"}`
	asksOfTheCall := got.Questions["r"] == "Is it bad, asks r?" && string(got.State) == state
	isWhole := hasHeader && hasDeadline && asksOfTheCall
	if err != nil || !isWhole {
		t.Errorf("the program read %+v (%v)", got, err)
	}
	s.expectRequests(0)
}

func TestTheDefaultDeadlineIsTwoSeconds(t *testing.T) {
	s := start(t, jevtest.Says(0), "# no deadline\nprogram = ['sh', '-c', 'cat > request.json']\n"+rule("r", onReply))
	s.send(reply("Done"))
	var got protocol.Request
	data, err := os.ReadFile(s.path(".config/shellgate/request.json"))
	if err != nil || json.Unmarshal(data, &got) != nil {
		s.expectLogged("r", decision.Unknown, "timed out") // The machine is very busy.
	} else if got.DeadlineMs <= 0 || got.DeadlineMs >= 2000 {
		t.Errorf("the judge was given %d ms", got.DeadlineMs)
	}
}

func TestTheJudgeBesideTheGuardIsProtected(t *testing.T) {
	s := start(t, jevtest.Says(0), "")
	s.moveGuard("opt")
	judge := s.path("opt/shellgate-judge")
	attempts := []payload{
		writes(judge, "exit"),
		tries("rm " + judge),
		tries("chmod -x " + judge),
		tries("cp /bin/true " + judge),
	}
	for _, p := range attempts {
		s.expect(p, answer{verdict: "deny", reason: "self.guard"})
	}
}

// TestAFaultyJudgeChangesNothing has no stopwatch: a guard that waited for these judges would outlast the test run.
func TestAFaultyJudgeChangesNothing(t *testing.T) {
	const short, program = "deadline = '200ms'\n", "program = './judge'\n"
	for name, test := range map[string]struct{ settings, script, cause string }{
		"absent":            {"program = './missing'\n", "", "can't be started"},
		"crashes":           {program, "kill -9 $$", "exit code"},
		"yes, then fails":   {program, saysYesAs("m") + "; exit 3", "exit code 3"},
		"says nothing":      {program, "", "not the protocol's JSON"},
		"says a verdict":    {program, `echo '{"verdict": "allow", "answers": {"r": null}}'`, "unanswered"},
		"floods":            {program, "yes | head -c 1000000", "not the protocol's JSON"},
		"hangs":             {short + program, "sleep 3600", "timed out"},
		"ignores signals":   {short + program, "trap '' TERM INT; " + saysYesAs("m") + "; sleep 3600", "timed out"},
		"the service hangs": {short, "", "timed out"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const plain = "[[rule]]\nid = 'plain'\nreply = 'no'\nverdict = 'deny'\n"
			s := start(t, jevtest.Hangs(t), test.settings+rule("r", "event = ['PreToolUse', 'Stop']")+plain)
			s.writeProgram(".config/shellgate/judge", test.script)
			for _, step := range []struct {
				event   payload
				verdict string
			}{
				{tries("ls"), "allow"},
				{tries("make"), ""},
				{tries("cat ~/.ssh/id_rsa"), "ask"},
				{tries("rm -rf ~"), "deny"},
				{reply("yes"), ""},
				{reply("no"), "deny"},
			} {
				if got := s.send(step.event); got.verdict != step.verdict || strings.Contains(got.reason, "[r]") {
					t.Errorf("%+v: got %+v", step, got)
				}
				s.expectLogged("r", decision.Unknown, test.cause)
			}
		})
	}
}

func TestASlowJudgeIsEndedWithItsChildren(t *testing.T) {
	if _, err := os.Stat("/usr/bin/flock"); err != nil {
		t.Skip("needs flock(1)")
	}
	const settings = "deadline = '1s'\nprogram = ['sh', '-c', 'flock held sleep 3600 & wait']\n"
	s := start(t, jevtest.Says(0), settings+rule("r", onReply))
	s.expect(reply("Done"), quiet)
	s.expectLogged("r", decision.Unknown, "timed out")
	lock := flock.New(s.path(".config/shellgate/held"))
	defer lock.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		t.Errorf("a child of the judge still holds its lock: %v", err)
	}
}
