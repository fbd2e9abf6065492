//! A real PgBouncer, on a Unix socket of its own.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use tempfile::TempDir;
use url::Url;

use crate::harness::{Database, wait_until};

pub struct Bouncer {
    pub url: String,
    child: Child,
    _folder: TempDir,
}

impl Bouncer {
    pub fn start(database: &Database, mode: &str, pool_size: usize) -> Self {
        let folder = TempDir::new().expect("a folder");
        let path = folder.path();
        let url = Url::parse(&database.url()).expect("a URL");
        let password = url.password().map(|it| format!("password={it}")).unwrap_or_default();
        let settings = format!(
            "[databases]\ngames = host={} port={} dbname={} user={} {password}\n[pgbouncer]\n\
             unix_socket_dir = {}\nauth_type = any\npool_mode = {mode}\ndefault_pool_size = {pool_size}\n",
            url.host_str().expect("a host"),
            url.port().unwrap_or(5432),
            &url.path()[1..],
            url.username(),
            path.display(),
        );
        fs::write(path.join("pgbouncer.ini"), settings).expect("a file");
        let mut command = Command::new("pgbouncer");
        // It refuses to run as root.
        if fs::metadata(path).expect("the folder").uid() == 0 {
            fs::set_permissions(path, Permissions::from_mode(0o777)).expect("our own folder");
            command.uid(65534);
        }
        let child = command.args(["-q", "pgbouncer.ini"]).current_dir(path).spawn();
        let child = child.expect("pgbouncer is installed and on the PATH");
        wait_until("PgBouncer listens", || path.join(".s.PGSQL.6432").exists());
        let url = format!("postgres://any@localhost:6432/games?host={}", path.display());
        Self { url, child, _folder: folder }
    }
}

impl Drop for Bouncer {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
