fn main() {
    // Both folders are embedded by macros, which do not notice a new file by themselves.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");

    // A test can only be reported as skipped if that is decided when it is compiled.
    println!("cargo::rerun-if-env-changed=TEST_POSTGRES_URL");
    println!("cargo::rustc-check-cfg=cfg(test_postgres)");
    if std::env::var_os("TEST_POSTGRES_URL").is_some_and(|url| !url.is_empty()) {
        println!("cargo::rustc-cfg=test_postgres");
    }
}
