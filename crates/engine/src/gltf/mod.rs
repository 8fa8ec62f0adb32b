//! Rigs and their clips, read from glTF files.
