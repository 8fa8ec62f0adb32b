//! A jointed figure.
