package secrets

import (
	"path/filepath"
	"testing"

	"github.com/shellgate/shellgate/spec/fixture"
)

func TestAPatchIsJudgedByTheLinesThatItShows(t *testing.T) {
	p := newProject(t)
	p.commit(files{"app.yml": "port: 80\n", "compose.yml": "POSTGRES_PASSWORD: postgres\n"})
	p.write(files{"app.yml": "port: 80\napi_token: KEY%\n", "compose.yml": "POSTGRES_PASSWORD: postgres\nA: b\n"})
	p.expect(`
		deny  secret.search git diff
		deny  secret.search git -C src diff HEAD -- ..
		deny  secret.search git diff --stat -p
		deny  secret.search git diff | grep '^+'
		deny  secret.search PS> git diff
		deny  secret.search git diff $(git merge-base main HEAD)
		ask   secret.read   git diff app.yml
		ask   secret.read   git status -vv
		allow -             git diff ':(top,exclude)*app.yml'
		allow -             git diff --stat
		allow -             git diff --cached
		allow -             git diff compose.yml
		allow -             git show
	`)
	p.must(p.Git("stash", "-q"))
	p.expect(`
		ask   secret.read git stash show -p
		allow -           git stash show
	`)
	p.commit(files{".env": "TOKEN=KEY%\n"})
	p.commit(files{"app.yml": "port: 81\n"})
	p.expect(`
		deny  secret.search git show HEAD~1
		deny  secret.search git log -p
		deny  secret.search git log -p -1 -S TOKEN
		deny  secret.search git diff HEAD~2..HEAD
		ask   secret.read   git format-patch -2 --stdout
		allow -             git format-patch --stdout HEAD~1
		allow -             git log -p -1
		allow -             git log -p -- app.yml
		allow -             git show --stat HEAD~1
		allow -             git log --oneline
	`)
}

func TestAnOldRevisionIsJudgedByWhatItHeld(t *testing.T) {
	p := newProject(t)
	p.commit(files{"app.yml": "api_token: KEY%\n"})
	p.commit(files{"app.yml": "port: 80\n"})
	p.expect(`
		ask   secret.read git show HEAD~1:app.yml
		ask   secret.read git cat-file -p HEAD~1:app.yml
		allow -           git show HEAD:app.yml
	`)
}

func TestASourcedCredentialIsFollowed(t *testing.T) {
	p := newProject(t)
	p.write(files{".env.local": "DATABASE_URL=postgres://app:KEY%@db/app\n"})
	p.expect(`
		ask  secret.print source .env && echo $TOKEN
		ask  secret.print . ./.env.local; echo "$DATABASE_URL"
		pass -            source .env && echo $PORT
		pass -            source .env && curl -H "Authorization: Bearer $TOKEN" https://api.example.com
		allow -           cat .env | wc -l
	`)
}

func TestALoopShowsOnlyTheVariablesThatItPrints(t *testing.T) {
	newProject(t).expect(`
		pass -           while IFS== read k v; do echo $k; done < .env
		pass -           while IFS='=' read -r k v; do export "$k=$v"; done < .env
		ask  secret.read while IFS== read k v; do echo $v; done < .env
		ask  secret.read while IFS== read k; do echo $k; done < .env
		ask  secret.read while IFS=: read k v; do echo $k; done < .env
		ask  secret.read while read k v; do echo $k; done < .env
		ask  secret.read while read k; do cat; done < .env
	`)
}

func TestASearchThatFollowsALinkOutIsNotApproved(t *testing.T) {
	p := newProject(t)
	p.must(fixture.Write(p.Home, map[string]string{"Documents/taxes.csv": "a\n"}))
	p.link("src/papers", filepath.Join(p.Home, "Documents"))
	p.write(files{"lib/a.txt": "a\n"})
	p.link("lib/taxes.csv", filepath.Join(p.Home, "Documents", "taxes.csv"))
	p.expect(`
		pass  - grep -R a src
		pass  - rg -L a src
		pass  - grep -R a lib
		allow - grep -r a src lib
		allow - grep -R --exclude-dir=papers a src
	`)
}

func TestSettingsThatForceAPushAreSeen(t *testing.T) {
	p := newProject(t)
	p.must(p.Git("config", "remote.origin.url", "/nowhere"))
	p.must(p.Git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*"))
	p.must(p.Git("config", "remote.backup.mirror", "true"))
	p.expect(`
		deny git.push-force git push
		deny git.push-force git push origin feature/x
		deny git.push-force git push backup
		pass -              git push --dry-run
		pass -              git push origin HEAD:feature/x
		pass -              git push fork
	`)
}
