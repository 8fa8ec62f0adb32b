//! Tests of every scene through a session.
