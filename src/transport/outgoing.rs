//! A request with its body, in a form that can be sent more than once.

use reqwest::header::CONTENT_LENGTH;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde::Serialize;
use serenity::http::Request;

use super::error::ApiError;
use crate::discord::Attachment;

pub struct Outgoing<'a> {
    request: Request<'a>,
    /// The JSON and the files, if there are any files.
    upload: Option<(String, Vec<Attachment>)>,
}

impl<'a> From<Request<'a>> for Outgoing<'a> {
    fn from(request: Request<'a>) -> Self {
        Self { request, upload: None }
    }
}

impl<'a> Outgoing<'a> {
    pub fn new(
        request: Request<'a>,
        body: &impl Serialize,
        files: &[Attachment],
    ) -> Result<Self, ApiError> {
        let json = serde_json::to_string(body).map_err(not_sent)?;
        Ok(match files {
            [] => request.body(Some(json.into_bytes())).into(),
            files => Self { request, upload: Some((json, files.to_vec())) },
        })
    }

    pub fn build(
        &self,
        client: &Client,
        authorization: &str,
        origin: Option<&str>,
    ) -> Result<RequestBuilder, ApiError> {
        let request =
            self.request.clone().build(client, authorization, origin).map_err(not_sent)?;
        let Some((json, files)) = &self.upload else { return Ok(request) };
        let mut form = Form::new().text("payload_json", json.clone());
        for Attachment { id, filename, data, .. } in files {
            let kind = mime_guess::from_path(filename).first_or_octet_stream();
            let part = Part::bytes(data.to_vec()).file_name(filename.clone());
            form = form.part(format!("files[{id}]"), part.mime_str(kind.as_ref())?);
        }
        // Serenity has given the request a length of 0, which the form's would only be added to.
        let mut request = request.build()?;
        request.headers_mut().remove(CONTENT_LENGTH);
        Ok(RequestBuilder::from_parts(client.clone(), request).multipart(form))
    }
}

fn not_sent(error: impl ToString) -> ApiError {
    ApiError::NotSent(error.to_string())
}
