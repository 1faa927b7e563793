//! The JSON reply to a request that fails.

use axum::{
    Json,
    extract::rejection::{PathRejection, QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use mazerace_protocol::{ErrorCode, Failure, Text, api::ApiError};

use crate::store::StoreError;

pub(super) struct HttpError {
    status: StatusCode,
    body: ApiError,
    retry_ms: Option<u64>,
}

impl HttpError {
    pub(super) fn new(status: StatusCode, code: &str, message: impl Into<Text>) -> Self {
        Self { status, body: ApiError { code: code.into(), message: message.into() }, retry_ms: None }
    }

    pub(super) fn bad_parameter(message: impl Into<Text>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_parameter", message)
    }

    pub(super) fn not_found(message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let retry_after = self.retry_ms.map(|ms| [(header::RETRY_AFTER, ms.div_ceil(1000))]);
        (self.status, retry_after, Json(self.body)).into_response()
    }
}

impl From<Failure> for HttpError {
    fn from(Failure { code, message, retry_ms, .. }: Failure) -> Self {
        let (status, code) = match code {
            ErrorCode::RateLimited => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        };
        Self { retry_ms, ..Self::new(status, code, message) }
    }
}

impl From<StoreError> for HttpError {
    fn from(error: StoreError) -> Self {
        Failure::from(error).into()
    }
}

impl From<QueryRejection> for HttpError {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_parameter(rejection.body_text())
    }
}

impl From<PathRejection> for HttpError {
    fn from(rejection: PathRejection) -> Self {
        Self::bad_parameter(rejection.body_text())
    }
}
