//! Runs the Rust examples of the READMEs and the guides as doctests.

#[doc = include_str!("../README.md")]
struct CrateReadme;

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/engine.md")]
struct Engine;

#[doc = include_str!("../../../docs/choreography.md")]
struct Choreography;

#[doc = include_str!("../../../docs/state-machines.md")]
struct StateMachines;

#[doc = include_str!("../../../docs/simulation.md")]
struct Simulation;

#[doc = include_str!("../../../docs/characters.md")]
struct Characters;

#[doc = include_str!("../../../docs/saved-score.md")]
struct SavedScore;

#[doc = include_str!("../../../docs/games.md")]
struct Games;
