use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::Connection;
use tempfile::NamedTempFile;

use super::files::{create_folders, files_of, give_to_owner_of, with_suffix};
use super::{Location, OpenError, sqlite};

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

/// Puts a backup in the database's place. Returns where the database that was there has gone.
pub async fn restore(
    location: &Location,
    mut backup: impl Read,
) -> anyhow::Result<Option<PathBuf>> {
    let Location::Sqlite(path) = location else {
        bail!("PostgreSQL has its own tool for that. Run: pg_restore --clean --dbname=URL FILE");
    };
    let folder = path.parent().unwrap_or(path);
    let mut write = || {
        create_folders(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        let size = io::copy(&mut backup, &mut draft)?;
        draft.as_file().sync_all()?;
        give_to_owner_of(draft.path(), folder).map(|()| (draft, size))
    };
    let (draft, size) =
        write().with_context(|| format!("cannot copy the backup to {}", folder.display()))?;
    let checked = sqlite::open_untouched(draft.path()).await;
    match checked {
        Ok(connection) if size > 0 => connection.close().await?,
        Err(newer @ OpenError::Newer) => return Err(newer.into()),
        _ => bail!("that is not a whole backup of this bot, so nothing was changed."),
    }
    let aside = (1..).map(|n| with_suffix(path, &format!(".old{n}"))).find(|it| !it.exists());
    let aside = aside.filter(|_| path.exists());
    if let Some(aside) = &aside {
        // Any other failure is a damaged file, which is what a backup is for.
        match sqlite::open_alone(path).await {
            Ok(connection) => connection.close().await?,
            Err(in_use @ OpenError::InUse(_)) => return Err(in_use.into()),
            Err(_) => {}
        }
        for (old, new) in files_of(path).iter().zip(files_of(aside)).filter(|(old, _)| old.exists())
        {
            fs::rename(old, new)?;
        }
    }
    // A log that outlived its database would be applied to the backup.
    files_of(path).iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
    draft.persist(path)?;
    Ok(aside)
}
