//! What players are told of whoever runs the bot.

use std::str::FromStr;

use url::Url;

#[derive(Clone, Default)]
pub struct HostDetails {
    pub privacy_policy: Option<WebAddress>,
    pub contact: Option<Contact>,
}

#[derive(Clone)]
pub struct WebAddress(pub Url);

impl FromStr for WebAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_web =
            |url: &Url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 300;
        let advice = "it must be an https:// address of up to 300 characters.";
        text.parse().ok().filter(is_web).map(Self).ok_or(advice)
    }
}

/// An address, a link or a name.
#[derive(Clone)]
pub struct Contact(pub String);

impl FromStr for Contact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fits = text.chars().count() <= 150 && !text.contains(char::is_control);
        fits.then(|| Self(text.to_owned())).ok_or("it must be one line of up to 150 characters.")
    }
}
