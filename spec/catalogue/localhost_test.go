package catalogue_test

import (
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

func TestAProxyInTheEnvironmentEndsLocalhost(t *testing.T) {
	t.Parallel()
	world := fixture.For(t)
	if err := world.SetPolicy(`approve = ["localhost"]`); err != nil {
		t.Fatal(err)
	}
	const request, proxy = "curl localhost:3000", "http_proxy=http://proxy.example.com"
	for _, test := range []struct {
		env     []string
		command string
		want    model.Verdict
	}{
		{nil, request, model.Allow},
		{[]string{proxy}, request, model.Pass},
		{[]string{"ALL_PROXY=socks5://proxy.example.com"}, request, model.Pass},
		{[]string{proxy, "NO_PROXY=127.0.0.1, localhost"}, request, model.Allow},
		{[]string{proxy, "no_proxy=127.0.0.1"}, request, model.Pass},
		{[]string{proxy}, request + " --noproxy '*'", model.Allow},
		{[]string{proxy, "no_proxy=*"}, request + " --noproxy example.com", model.Pass},
	} {
		guard := hook.Open(world.Machine(test.env...), world.Project, world.Project)
		if _, d := guard.Decide(event.ShellCall(model.Bash, world.Project, test.command)); d.Verdict() != test.want {
			t.Errorf("%q with %q: want %s, got %s", test.command, test.env, test.want, d.Verdict())
		}
	}
}
