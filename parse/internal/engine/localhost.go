package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// vetRequest keeps the class `localhost` for a request to this machine, and doubts one that may still go further.
func (r *run) vetRequest() {
	isLocal := len(r.cmd.URLs) > 0 && !r.ctx.Remote && !slices.ContainsFunc(r.cmd.URLs, namesOtherMachine)
	if !isLocal {
		r.cmd.Class &^= model.Localhost
		return
	}
	lists := r.Catalogue.Lists()
	isControl := func(url model.Word) bool {
		_, port := hostAndPort(url.Text)
		return grammar.FitsList(lists.ControlPorts, strings.TrimLeft(port, "0"))
	}
	switch {
	case !r.staysOnMachine():
		r.cmd.Doubts("the request may go elsewhere than its URL says")
	case slices.ContainsFunc(r.cmd.URLs, isControl):
		r.cmd.Doubts("that port controls containers or a cluster")
	case slices.ContainsFunc(r.cmd.URLs, r.goesThroughProxy):
		r.cmd.Doubts("the environment names a proxy")
	case slices.ContainsFunc(strings.Fields(lists.RequestSettings), r.reroutes):
		r.cmd.Doubts("the user's settings may send the request elsewhere")
	}
}

func namesOtherMachine(url model.Word) bool {
	host, port := hostAndPort(url.Text)
	isLoopback := slices.Contains([]string{"localhost", "127.0.0.1", "0.0.0.0", "[::1]"}, host)
	return !isLoopback || strings.Trim(port, "0123456789") != ""
}

// hostAndPort leaves all that is unusual, such as a user's name or another scheme, in one of its results.
func hostAndPort(url string) (host, port string) {
	address, isPlain := strings.CutPrefix(url, "http://")
	if !isPlain {
		address = strings.TrimPrefix(url, "https://")
	}
	authority, _, _ := strings.Cut(address, "/")
	colon := strings.LastIndexByte(authority, ':')
	if colon < 0 || strings.HasSuffix(authority, "]") {
		return authority, ""
	}
	if colon == len(authority)-1 {
		return authority, "" // That was a scheme.
	}
	return authority[:colon], authority[colon+1:]
}

// goesThroughProxy goes by our own environment, which is the one that the client gives its shell.
func (r *run) goesThroughProxy(url model.Word) bool {
	inEitherCase := func(name string) string {
		if value := r.Machine.Getenv(name); value != "" {
			return value
		}
		return r.Machine.Getenv(strings.ToUpper(name))
	}
	if inEitherCase("http_proxy")+inEitherCase("https_proxy")+inEitherCase("all_proxy") == "" {
		return false
	}
	exempt := inEitherCase("no_proxy")
	if given, ok := r.cmd.Value("--noproxy"); ok {
		exempt = given.Text
	}
	host, _ := hostAndPort(url.Text)
	hosts := strings.Split(strings.ReplaceAll(exempt, " ", ""), ",")
	return exempt != "*" && !slices.Contains(hosts, strings.Trim(host, "[]"))
}

// reroutes reports whether a settings file in the home folder is the program's, and speaks of where requests go.
func (r *run) reroutes(file string) bool {
	if !strings.Contains(file, r.cmd.Program) {
		return false
	}
	text, _ := r.Machine.Head(path.Join(r.Home(r.ctx), file), limit.ScriptBytes)
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if grammar.FitsList(r.Catalogue.Lists().ReroutingSettings, word) {
			return true
		}
	}
	return false
}
