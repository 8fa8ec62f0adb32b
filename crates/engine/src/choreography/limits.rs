//! The sizes past which a script is refused.

/// The latest time that a script can reach, in seconds: about 31 years.
pub const MAX_SECONDS: u32 = 1_000_000_000;

/// How often flows may resume in one call of `record` or `at`. An `.await` costs one step, and so
/// does the start of a flow.
pub const MAX_STEPS: usize = 2_000_000;

/// How many steps one instant may take, plus [`STEPS_PER_FLOW`] for each flow alive in it, before
/// the script counts as spinning.
pub const MAX_STEPS_PER_INSTANT: usize = 100_000;

/// See [`MAX_STEPS_PER_INSTANT`].
pub const STEPS_PER_FLOW: usize = 10;

/// How many flows may be alive at once.
pub const MAX_FLOWS: usize = 200_000;

/// How many moves, spans and markers a score may hold at once.
pub const MAX_RECORDS: usize = 1_000_000;

/// How deep groups, spans and lanes may nest.
pub const MAX_DEPTH: usize = 64;

/// How many signals a performance may log.
pub const MAX_SIGNALS: usize = 100_000;

/// How many tracks a score that is data may have.
pub const MAX_TRACKS: usize = 1_000_000;

/// How many bytes the names of those tracks may take together.
pub const MAX_NAME_BYTES: usize = 100_000_000;

/// How many bytes the text of a saved score may take.
pub const MAX_JSON_BYTES: usize = 256_000_000;

/// How deep lists and objects may nest in a saved score.
pub const MAX_JSON_DEPTH: usize = 32;
