//! What a server's managers can do. Discord guards no button, so each `press` checks who pressed it.

pub mod export;
pub mod moderate;
pub mod reset;
pub mod settings;
