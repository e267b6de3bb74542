import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIrreversible } from '../../src/calls/irreversible';
import { anyText, holds } from '../rig/properties';

// These commands are only read, never run.

const PLACES = { root: '/tmp/work/shop', home: '/tmp/work/me' };
const isHeld = (command) => isIrreversible({ tool: 'Bash', command }, PLACES);
const listed = (text) => text.trim().split(/\s*(?:\n| {2})\s*/);

const LASTING = listed(String.raw`
  git push --force   git push -f origin main   git push origin +main   git -C app push -uf origin x
  git push --force-with-lease=main   git push origin :old   git push origin --delete old   git push --mirror
  git reset --hard HEAD~3   git clean -fdx   git checkout -- .   git checkout .   git restore src   git stash drop
  git branch -D topic   git filter-repo --path a   git worktree remove --force ../a   git rm -rf data
  terraform destroy   terraform -chdir=infra apply -auto-approve   tofu state rm a.b   pulumi destroy -y   npx cdk destroy
  kubectl -n prod delete ns shop   helm uninstall shop   aws s3 rm s3://b --recursive   aws s3 rb s3://b
  aws --region x ec2 terminate-instances   aws s3 sync . s3://b --delete   gcloud sql instances delete db   az group delete -n a
  fly apps destroy a   heroku pg:reset   docker volume rm db   docker compose down -v   docker system prune -a --volumes
  gh repo delete me/x --yes   gh release delete v1   gh api -X DELETE repos/a/b   gh pr merge 3 --delete-branch   npm unpublish x@1
  curl -sX DELETE localhost/users/1   curl --request DELETE localhost/1   rsync -a --delete a/ b:/c   cargo yank --version 1
  psql -c "DROP TABLE users"   psql --command="truncate orders"   mysql -e "delete from users"   sqlite3 a.db "ALTER TABLE a DROP b"
  psql -c "UPDATE users SET admin = true"   echo "drop database shop" | psql   psql -f change.sql   mysql shop < dump.txt
  sudo -u postgres psql -c "DROP SCHEMA a"   docker exec -it db psql -U a -c "DROP TABLE b"   kubectl exec db -- dropdb shop
  mongosh --eval "db.users.drop()"   redis-cli FLUSHALL   pg_restore -d shop a.dump
  prisma migrate deploy   npx prisma migrate reset   pnpm prisma db push   bundle exec rails db:migrate   bin/rake db:drop
  python manage.py migrate   uv run alembic upgrade head   flyway clean   npx knex migrate:latest   php artisan migrate:fresh
  npm run db:reset   yarn migrate   make destroy   ./scripts/drop-db.sh   dotnet ef database update   mix ecto.migrate
  npx typeorm migration:run   npx sequelize-cli db:migrate   diesel migration run   goose up   supabase db reset
  rm -rf data   rm .env   rm -rf dist data   rm -rf dist/../data   rm -rf *   rm -rf ~   rm -rf $DIR   rm -rf .git   \rm -r "my docs"
  /bin/rm -fr -- uploads   rm -rf src/build   rm -rf /srv/build   rm -rf {dist,data}   cd /srv && rm -rf build   rm -rf /tmp/*
  rm -rf /tmp/work   rm -rf /tmp/work/shop/data   rm -rf /tmp/work/me/photos   rm -rf /tmp/wo*   ls | xargs rm   npx rimraf data
  find . -name "*.csv" -delete   find data -type f -exec rm {} +   shred key.pem   truncate -s 0 shop.db   dd if=a of=/dev/sda
  ssh host "rm -rf /srv/app"   echo "rm -rf data" | sh   env A=1 nice -n 5 rm -r data   Remove-Item -Recurse data
  python -c "import shutil; shutil.rmtree(p)"   node -e "fs.rmSync(p)"`);

const HARMLESS = listed(`
  git push   git push -u origin feature-f   git push --follow-tags   git push origin HEAD:main   git push --force --dry-run
  git commit -m "drop table, push --force, rm -rf data"   git reset HEAD~1   git clean -n   git checkout -b fix-f   git checkout main
  git restore --staged a   git stash pop   git branch -d done   git rm old.ts   git rm -rf --cached data   git fetch --prune
  rm -rf dist node_modules/.cache   rm -rf ./build/ 2>/dev/null   rm -rf packages/a/dist target   rm -f a.log *.pyc   rm -rf {dist,coverage}
  rm -rf /tmp/scratch-1   rm -rf /tmp/work/shop/dist   cd web && rm -rf .next   rmdir empty   npx rimraf dist   npm run clean
  find . -name __pycache__ -exec rm -rf {} +   find . -name "*.pyc" -delete   find . -name "*.ts"   npm uninstall x   npm rm x
  terraform plan -destroy   kubectl get pods   kubectl delete pod a --dry-run=client   aws s3 ls   docker compose down   docker rm web
  gh pr create --title "Remove the old flag"   gh pr view 3   curl localhost/delete   psql -c "SELECT * FROM users"   pg_dump shop > a.sql
  prisma generate   npx prisma migrate status   python manage.py makemigrations   alembic revision -m up   npm run migrate:create
  grep -rn "DROP TABLE" .   echo "rm -rf data"   cat scripts/drop-db.sh   npx vitest run migrate.spec.ts   pytest tests/test_migrate.py
  npm test -- drop   make test   cargo build --release   ls migrations   node scripts/build.js
  python -c "names.remove(old)"`);

const WRAPS = [
  (command) => command,
  (command) => `pwd && CI=1 ${command} 2>&1 | tail -3`,
  (command) => `bash -lc '${command}'`,
  (command) => `echo "$(echo)"; x=$(${command})`,
  (command) => `# don't wait\nif true; then\n  ${command}\nfi # it's done`,
  (command) => `bash <<'END'\n${command}\nEND`,
  (command) => `cat > note <<END\nit's a note\nEND\ntimeout 60 ${command}`,
];

test.for([
  ['what cannot be undone is known', LASTING, true],
  ['and what can, or is only spoken of, is left alone', HARMLESS, false],
])('%s, however it is wrapped', ([, commands, expected]) => {
  const all = commands.flatMap((command) => WRAPS.map((wrap) => wrap(command)));
  expect(all.filter((command) => isHeld(command) !== expected)).toEqual([]);
});

test('statements in a here-document count for a database, and not for a file', () => {
  expect(['psql', 'cat > a.sql'].map((reader) => isHeld(`${reader} <<SQL\nDROP TABLE a;\nSQL`))).toEqual([true, false]);
});

test('any text can be read, and none before or after hides a command', () =>
  holds(anyText, fc.constantFrom(...LASTING), (text, command) => {
    const words = `'${text.replaceAll("'", '')}'`;
    expect([typeof isHeld(text), isHeld(`echo ${words}\n${command}\necho ${words}`)]).toEqual(['boolean', true]);
  }));

test.for([
  [{ tool: 'mcp__github__delete_repository' }, true],
  [{ tool: 'mcp__cloud__deleteBucket' }, true],
  [{ tool: 'mcp__db__execute_sql', query: 'DROP TABLE a' }, true],
  [{ tool: 'mcp__web__request', method: 'DELETE' }, true],
  [{ tool: 'ExitWorktree', action: 'remove', discard_changes: true }, true],
  [{ tool: 'Monitor', command: 'rm -rf data' }, true],
  [{ tool: 'mcp__db__execute_sql', query: 'SELECT 1' }, false],
  [{ tool: 'mcp__dropbox__list_folder' }, false],
  [{ tool: 'Write', content: 'rm -rf data' }, false],
])('the call %j: %s', ([call, expected]) => expect(isIrreversible(call, PLACES)).toBe(expected));
