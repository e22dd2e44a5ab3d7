//! `serve --domain`: a certificate that the server gets and renews itself, by ACME's TLS-ALPN-01.

use std::{io, path::PathBuf, str::FromStr, sync::Arc, time::Duration};

use axum::{Router, http::Uri, response::Redirect};
use futures_util::StreamExt;
use rustls::{ClientConfig, ServerConfig};
use rustls_acme::{AcmeConfig, AcmeState, EventOk, acme::ACME_TLS_ALPN_NAME, caches::DirCache};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio_rustls::TlsAcceptor;

use super::Port;
use crate::{
    net::{Address, ServerUrl},
    words::{Cause, Words, say},
};

pub(crate) use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY as USUAL_AUTHORITY;

/// The address of a name that a certificate can be had for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Domain(pub(crate) ServerUrl);

#[derive(Debug, PartialEq)]
pub(crate) struct NotADomain;

impl FromStr for Domain {
    type Err = NotADomain;

    fn from_str(text: &str) -> Result<Self, NotADomain> {
        let Ok(Address::Server(typed)) = Address::typed(text) else { return Err(NotADomain) };
        let bare: ServerUrl =
            ServerUrl::typed(&format!("https://{}", typed.name())).ok_or(NotADomain)?;
        let has_no_more: bool = typed.as_str().ends_with(&bare.as_str()["https".len()..]);
        (typed.has_public_name() && has_no_more).then_some(Self(bare)).ok_or(NotADomain)
    }
}

impl Cause for NotADomain {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-not-a-domain")
    }
}

#[derive(Clone)]
pub(crate) struct Https {
    pub(crate) domain: Domain,
    /// Its ACME directory.
    pub(crate) authority: String,
    /// A private one, for the account and the certificate.
    pub(crate) folder: PathBuf,
    /// Where plain HTTP is redirected.
    pub(crate) plain: Port,
}

pub(super) struct Certificate(AcmeState<io::Error>);

impl Certificate {
    /// It fails on a computer that knows no authority.
    pub(super) fn wanted(https: &Https) -> Result<Self, rustls::Error> {
        let trust: Arc<ClientConfig> = Arc::new(ClientConfig::with_platform_verifier()?);
        let config: AcmeConfig<io::Error> =
            AcmeConfig::new_with_client_config([https.domain.0.name()], trust)
                .directory(&https.authority)
                .cache(DirCache::new(https.folder.clone()));
        Ok(Self(config.state()))
    }

    /// It always shows the latest certificate, and answers the authority's challenges.
    pub(super) fn acceptor(&self) -> TlsAcceptor {
        #[expect(deprecated, reason = "ring is the one provider that the game is built with")]
        let mut config: ServerConfig =
            ServerConfig::builder().with_no_client_auth().with_cert_resolver(self.0.resolver());
        config.alpn_protocols = vec![b"http/1.1".to_vec(), ACME_TLS_ALPN_NAME.to_vec()];
        Arc::new(config).into()
    }

    /// The library would try again within seconds, and use up the failures that an authority allows.
    pub(super) async fn renew_for_ever(mut self, pause: Duration) {
        while let Some(event) = self.0.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => tracing::info!("a new certificate is in use"),
                Ok(EventOk::DeployedCachedCert) => {
                    tracing::info!("the stored certificate is in use")
                }
                Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                Err(error) => {
                    tracing::warn!(
                        "getting a certificate failed, and will be tried again. The name must lead \
                         to this computer, and port 443 must be open to the internet. {error}"
                    );
                    tokio::time::sleep(pause).await;
                }
            }
        }
    }
}

/// To our own address, whatever host was asked for.
pub(super) fn redirect_to(home: &ServerUrl) -> Router {
    let home: String = home.as_str().trim_end_matches('/').to_owned();
    Router::new().fallback(async move |asked: Uri| {
        let query: String = asked.query().map(|it: &str| format!("?{it}")).unwrap_or_default();
        Redirect::permanent(&format!("{home}/{}{query}", asked.path().trim_start_matches('/')))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_a_public_name_and_no_more() {
        for typed in
            ["garden.example.org", " Garden.Example.org.\r\n", "http://garden.example.org/"]
        {
            assert_eq!(typed.parse::<Domain>().unwrap().0.as_str(), "https://garden.example.org/");
        }
        for typed in ["", "laptop", "mac.local", "192.0.2.1", "a.org:8443", "a.org/b", "*.a.org"] {
            assert_eq!(typed.parse::<Domain>(), Err(NotADomain), "{typed}");
        }
    }
}
