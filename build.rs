// Both folders are embedded by macros, which do not notice a new file by themselves.
fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
