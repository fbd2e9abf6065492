use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

/// Where to listen: a port, or a host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListenAddress {
    host: Option<String>,
    pub port: u16,
}

impl ListenAddress {
    pub const EVERYWHERE: &str = "0.0.0.0";
    pub const LOOPBACK: &str = "127.0.0.1";

    /// Gives a bare port this host.
    pub fn or_on(self, host: &str) -> Self {
        Self { host: self.host.or(Some(host.to_owned())), ..self }
    }

    pub fn host(&self) -> &str {
        self.host.as_deref().unwrap_or(Self::LOOPBACK)
    }

    pub fn is_local(&self) -> bool {
        [Self::LOOPBACK, "localhost"].contains(&self.host())
    }

    /// How this machine itself reaches it.
    pub fn local(&self) -> Self {
        let host = match self.host() {
            Self::EVERYWHERE => Self::LOOPBACK,
            "::" => "::1",
            host => host,
        };
        Self { host: Some(host.to_owned()), port: self.port }
    }
}

impl FromStr for ListenAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "it must be a port, or a host and a port, such as 127.0.0.1:9100.";
        if let Ok(address) = text.parse::<SocketAddr>() {
            return Ok(Self { host: Some(address.ip().to_string()), port: address.port() });
        }
        let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
        let is_name = host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        let port = port.parse().ok().filter(|_| is_name).ok_or(ADVICE)?;
        Ok(Self { host: (!host.is_empty()).then(|| host.to_owned()), port })
    }
}

impl fmt::Display for ListenAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host() {
            host if host.contains(':') => write!(f, "[{host}]:{}", self.port),
            host => write!(f, "{host}:{}", self.port),
        }
    }
}
