use std::path::Path;

use anyhow::{Context, bail, ensure};
use tempfile::NamedTempFile;

use super::{Location, sqlite};

/// Writes a consistent copy while the bot runs. The file appears whole or not at all.
pub async fn backup(location: &Location, file: &Path) -> anyhow::Result<()> {
    let Location::Sqlite(source) = location else {
        bail!("PostgreSQL has its own backup tool. Run: pg_dump --format=custom --file=FILE URL");
    };
    ensure!(!file.exists(), "{} already exists. Choose another name.", file.display());
    let mut reader = sqlite::open_reader(source).await?;
    let write = async {
        let file = std::path::absolute(file)?;
        let draft = NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
        let draft_path = draft.path().to_str().context("its path is not Unicode")?;
        sqlx::query("VACUUM INTO $1").bind(draft_path).execute(&mut reader).await?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(file)?;
        anyhow::Ok(())
    };
    write.await.with_context(|| {
        format!("cannot write {}. Check that its folder exists and has room", file.display())
    })
}
